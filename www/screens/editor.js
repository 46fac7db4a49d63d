// Edits the board, queue and hold of a practice game.
import { h } from "../base/dom.js";
import { messageOf, messages, translator } from "../base/text.js";
import { pageOf } from "../view/still.js";
import { copyBox } from "./copy-box.js";
import editorStyles from "./editor.css";
import { EMPTY_ROW, Painter, painterStyles } from "./painter/index.js";
import copyBoxStyles from "./copy-box.css";
import { button, labelled, primary, select, sheet } from "./widgets.js";

export const styles = painterStyles + copyBoxStyles + editorStyles;

const FEWEST_ROWS = 8;

const EDITOR_TEXT = messages({
  queue: ["Queue, the falling piece first", "序列（第一个为当前方块）"],
  hold: ["Hold", "暂存"],
  empty: ["Empty", "空"],
  apply: ["Play this position", "开始练习"],
  exportFumen: ["Export as a fumen", "导出为 fumen"],
  fumen: ["Fumen", "Fumen"],
});

/** @param {import("./app.js").App} app @param {import("./match.js").Match} match @returns {import("./stack.js").Builder} */
export default function editor(app, match) {
  const { play } = match;
  const state = play.game.state();
  const dealt = (state.current ?? "") + state.next;
  let { board } = pageOf(play.read());
  let queue = dealt;
  let hold = state.hold ?? "";
  board = [...Array(Math.max(0, FEWEST_ROWS - board.length)).fill(EMPTY_ROW), ...board];

  return () => {
    const t = translator(EDITOR_TEXT, app.language);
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
    const apply = reporting(() => {
      // An untouched queue keeps its bag.
      const pieces = { ...(queue !== dealt && { queue }), ...(hold !== (state.hold ?? "") && { hold }) };
      app.engine.editGame(play.game, { board, ...pieces }, play.time);
      match.resume();
    });
    const exportFumen = reporting(async () => {
      const { encodeFumen, readQueue } = await import("../engine/fumen.js");
      const letters = await readQueue(queue);
      const comment = `#Q=[${hold}](${letters.slice(0, 1)})${letters.slice(1)}`;
      exported.replaceChildren(copyBox(app, t("fumen"), await encodeFumen([{ board, comment }])));
    });

    const painter = new Painter({ rows: board, language: app.language, onChange: (rows) => (board = rows) });
    const typed = h("input", {
      type: "text",
      value: queue,
      autocapitalize: "characters",
      spellcheck: "false",
      oninput: () => (queue = typed.value),
    });
    const held = select(
      ["", ..."IJLOSTZ"],
      (letter) => letter || t("empty"),
      hold,
      (letter) => (hold = letter),
    );
    const fields = [
      labelled(t("queue"), typed),
      labelled(t("hold"), held),
      fault,
      primary(t("apply"), apply),
      button(t("exportFumen"), exportFumen),
      exported,
    ];
    return { node: sheet(app, app.t("edit"), h("div", "editor", painter.node, h("div", "menu", ...fields))) };
  };
}
