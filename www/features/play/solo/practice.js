// What a practice game has that others do not: undo, hints and the editor.
import { h } from "../../../base/dom.js";
import { editGame, redo, undo } from "../../../engine/index.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link } from "../../../ui/widgets.js";
import { positionOf } from "../../../view/position.js";

/** @typedef {Parameters<typeof editGame>[1]} Edit */

export class Practice {
  #table;
  #player;
  #autosave;

  /** @param {import("../../../game/table.js").Table} table @param {import("../../../game/player.js").Player} player @param {import("../../../game/autosave.js").Autosave} autosave */
  constructor(table, player, autosave) {
    this.#table = table;
    this.#player = player;
    this.#autosave = autosave;
    table.attach(this);
  }

  undo() {
    if (this.#table.own.read().canUndo) this.#change(undo);
  }

  redo() {
    if (this.#table.own.read().canRedo) this.#change(redo);
  }

  async hint() {
    const table = this.#table;
    // A piece that has locked since the last frame must not count as the end of this turn.
    table.loop.present();
    if (!table.rules.hasCoach || table.own.read().over) return;
    table.nextTurn();
    const { turn, context } = table;
    context.notify("");
    try {
      const { showHint } = await import("../../../game/hint.js");
      if (!turn.aborted) await showHint(table, this.#player);
    } catch {
      if (turn.aborted) return;
      table.nextTurn();
      context.notify(wordsOf(context)("cannotOpen"));
    }
  }

  /** Changes the position and plays on, even if the game had ended. @param {typeof undo} change */
  #change(change) {
    const table = this.#table;
    change(table.own.game, table.loop.time);
    table.nextTurn();
    if (this.#autosave.isHolding) this.#autosave.saveSoon();
    else this.#autosave.begin();
    if (!table.loop.isLive) table.run(0);
  }

  /** @param {Edit} edit from the editor */
  edit(edit) {
    this.#change((game, time) => editGame(game, edit, time));
  }

  /** @param {import("../../../game/table.js").Layout} layout */
  arrange({ tools }) {
    const { rules, context } = this.#table;
    for (const name of /** @type {const} */ (["undo", "redo", "hint"]).slice(0, rules.hasCoach ? 3 : 2))
      tools.push({
        name,
        label: wordsOf(context)(name),
        action: () => this[name](),
        isMinor: name === "redo",
      });
  }

  /** For the pause card. */
  choices() {
    const { context, own } = this.#table;
    const t = wordsOf(context);
    return [
      h(
        "div",
        "tabs",
        link(context, t("edit"), "edit", () => ({ position: positionOf(own) })),
        button(t("redo"), () => this.redo(), { disabled: !own.read().canRedo }),
      ),
      link(context, t("watch"), "replay", () => ({ replay: own.game.replay(), plays: true })),
    ];
  }
}
