// Edits the board, queue and hold of a practice game.
import { h } from "../../base/dom.js";
import { messageOf, messages } from "../../base/text.js";
import { Game } from "../../engine/index.js";
import { copyBox } from "../../ui/copy-box.js";
import { EMPTY_ROW, Painter } from "../../ui/painter/index.js";
import { Screen } from "../../ui/screen.js";
import { wordsOf } from "../../ui/text.js";
import { button, labelled, primary, select, sheet } from "../../ui/widgets.js";
import "./editor.css";

/** @typedef {{ board: string[], queue: string, hold: string }} Position */

const FEWEST_ROWS = 8;

const EDITOR_TEXT = messages({
  queue: ["Queue, the falling piece first", "序列（第一个为当前方块）"],
  hold: ["Hold", "暂存"],
  empty: ["Empty", "空"],
  apply: ["Play this position", "开始练习"],
  exportFumen: ["Export as a fumen", "导出为 fumen"],
  fumen: ["Fumen", "Fumen"],
});

/**
 * Hands what has changed back to the game. Opened with no `position`, it starts a practice game of its own.
 * @param {import("../../ui/types.js").Context} context
 * @param {{ position?: Position, draft?: Position }} params
 * @param {AbortSignal} signal
 */
export function open(context, { position, draft: kept }, signal) {
  const { navigate, look } = context;
  const t = wordsOf(context, EDITOR_TEXT);
  const draft = { board: /** @type {string[]} */ ([]), queue: "", hold: "", ...position, ...kept };
  draft.board = [...Array(Math.max(0, FEWEST_ROWS - draft.board.length)).fill(EMPTY_ROW), ...draft.board];
  const change = (/** @type {Partial<Position>} */ changes) =>
    navigate.update({ draft: { ...Object.assign(draft, changes) } });

  function apply() {
    const { board, queue, hold } = draft;
    // The engine says what is wrong while that can still be mended.
    const game = new Game({ mode: "practice", board, queue, hold });
    const from = game.replay();
    game.free();
    if (!position) return navigate.replace("play", { from, countdown: 0 });
    // An untouched queue keeps its bag.
    navigate.back({
      board,
      ...(queue !== position.queue && { queue }),
      ...(hold !== position.hold && { hold }),
    });
  }

  return new Screen(context, signal, () => {
    const fault = h("p", { class: "detail", role: "alert" });
    const exported = h("div");
    /** @param {() => unknown} work */
    const reporting = (work) => async () => {
      try {
        await work();
      } catch (error) {
        fault.textContent = messageOf(error);
      }
    };
    async function exportFumen() {
      const { encodeQuiz } = await import("../../engine/fumen.js");
      exported.replaceChildren(copyBox(context, t("fumen"), await encodeQuiz(draft)));
    }
    const painter = new Painter({
      rows: draft.board,
      language: look.language,
      onChange: (board) => change({ board }),
    });
    const typed = h("input", {
      type: "text",
      value: draft.queue,
      autocapitalize: "characters",
      spellcheck: "false",
      oninput: () => change({ queue: typed.value }),
    });
    const held = select(
      ["", ..."IJLOSTZ"],
      (letter) => letter || t("empty"),
      draft.hold,
      (hold) => change({ hold }),
    );
    const fields = [
      labelled(t("queue"), typed),
      labelled(t("hold"), held),
      fault,
      primary(t("apply"), reporting(apply)),
      button(t("exportFumen"), reporting(exportFumen)),
      exported,
    ];
    return { node: sheet(context, t("edit"), h("div", "editor", painter.node, h("div", "menu", ...fields))) };
  });
}
