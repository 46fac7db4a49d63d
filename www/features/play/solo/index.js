// A game on one board: any mode but versus, or practice from a position.
import { Game, branch, measureOf, optionsOfGame, resumeGame } from "../../../engine/index.js";
import { downloaded, once } from "../../../engine/module.js";
import { Flow } from "../../../game/flow.js";
import { Player } from "../../../game/player.js";
import { Table } from "../../../game/table.js";
import { MODES, isMode, optionsOf } from "../../../play/modes.js";
import { seatOf } from "../../../play/seat.js";
import { wordsOf } from "../../../ui/text.js";
import { record } from "./record.js";

/** @import { Edit, Practice } from "./practice.js" */

/** The result is not needed for the first piece, so it loads once that has locked. */
const loadResult = once(async () => {
  const result = await downloaded("the result", import("./result.js"));
  await result.load();
  return result;
});

/** @param {Table} table @param {import("../../../ui/types.js").Params} params @param {Edit} [setUp] */
function newGame({ context: { settings, page }, own, mode }, params, setUp) {
  if (params.from && !setUp) {
    const source = resumeGame(params.from);
    try {
      return branch(source);
    } finally {
      source.free();
    }
  }
  if (!own) {
    const [chosen] = [params.mode, settings.values.mode, "marathon"]
      .filter(isMode)
      .filter((each) => !MODES[each].screen);
    return new Game({
      ...optionsOf(chosen, settings.values, params.rules ?? page.rules),
      ...page.options,
      ...setUp,
    });
  }
  // Another go keeps this game's own options, whatever the title says now. Settings apply from the next game.
  const { previews, kicks, lockDelay, handling, daily } = optionsOf(mode, settings.values);
  return new Game({ ...optionsOfGame(own.game), ...setUp, previews, kicks, lockDelay, handling, daily });
}

/** Its private `setUp` is a position for practice, and `from` a replay to branch off. @type {import("../../../ui/types.js").Open} */
export function open(context, params, signal) {
  const table = new Table(context, signal);
  const player = new Player(table);
  /** @type {import("./result.js").Verdict} */
  let verdict = {};
  /** @type {import("./pace.js").Pace | undefined} */
  let pace;
  /** What the editor has set up, which a restart goes back to. @type {Edit | undefined} */
  let setUp = params.setUp;
  /** @type {Practice | undefined} */
  let practice;

  /** Only a practice game loads its tools. @param {(practice: Practice) => unknown} [use] */
  function withPractice(use) {
    if (practice) return void use?.(practice);
    if (table.mode !== "practice") return;
    import("./practice.js").then(({ Practice }) => {
      if (signal.aborted) return;
      practice ??= new Practice(table, player, flow.autosave);
      if (table.isOnShow) table.refresh();
      use?.(practice);
    }, cannotOpen);
  }
  const cannotOpen = () => context.notify(wordsOf(context)("cannotOpen"));
  const undo = () => withPractice((tools) => tools.undo());

  /** @type {Flow} */
  const flow = new Flow(table, player, {
    name: "play",
    params,
    deal(position) {
      setUp = position?.more?.setUp ?? setUp;
      verdict = position?.more ?? {};
      const game = position ? resumeGame(position.replay) : newGame(table, params, setUp);
      table.seat([seatOf(game, table.stage, player.input)]);
      withPractice();
      // A game can do without its pace.
      if (pace || (measureOf(table.mode) === "time" && context.records.best(optionsOfGame(game))))
        import("./pace.js").then(({ Pace }) => (pace ??= new Pace(table)).follow()).catch(() => {});
    },
    progress: () => ({ isBlank: !setUp, isScratch: Boolean(params.from) && !setUp, more: { setUp } }),
    pause: () => ({ choices: practice?.choices() }),
    conclude: () => flow.autosave.finish((isFirst) => (verdict = isFirst ? record(table) : {})),
    async showEnd() {
      const { turn } = table;
      table.setPhase("over");
      try {
        const { showResult } = await loadResult();
        const ways = { keys: () => player.keys, again: () => flow.restart(), undo };
        if (!turn.aborted) showResult(table, ways, verdict);
      } catch (error) {
        if (!turn.aborted) context.navigate.fail(error);
      }
    },
  });
  for (const name of /** @type {const} */ (["undo", "redo", "hint"]))
    player.commands[name] = (pressed) => pressed && withPractice((tools) => tools[name]());

  /** @type {typeof import("./trainer.js").train | undefined} */
  let train;
  table.attach({
    onShow(/** @type {Edit | undefined} */ edit) {
      if (!edit?.board) return;
      setUp = { ...setUp, ...edit };
      withPractice((tools) => tools.edit(edit));
    },
    onRun() {
      const { trainer, onFault } = context.settings.values;
      const setting = table.mode === "practice" ? trainer : table.mode === "sprint" && onFault;
      if (!setting || setting === "off" || params.from) return;
      import("./trainer.js").then((module) => (train = module.train), cannotOpen);
    },
    onEvent(event) {
      if (event.type === "fault") train?.(table, event, { restart: () => flow.restart(), undo });
      if (event.type !== "lock") return;
      table.stage.advise();
      // If this fails, the end of the game tries again and says so.
      loadResult().catch(() => {});
    },
    // Keys still being pressed while the result loads must not scroll the page.
    onKey: (event) => table.phase === "over" && player.isLateKey(event) && event.preventDefault(),
  });
  return flow.open();
}
