// Edits the board, queue and hold of a practice game.
import { h } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { Game } from "../../engine/index.js";
import { downloaded } from "../../engine/module.js";
import { copyBox } from "../../ui/copy-box.js";
import { explain } from "../../ui/error-text.js";
import { EMPTY_ROW, Painter } from "../../ui/painter/index.js";
import { ask } from "../../ui/question.js";
import { Screen } from "../../ui/screen.js";
import { sheet } from "../../ui/sheet.js";
import { wordsOf } from "../../ui/text.js";
import { button, labelled, link, primary, select } from "../../ui/widgets.js";
import "./editor.css";

/** @typedef {{ board: string[], queue: string, hold: string }} Position */

const FEWEST_ROWS = 8;

const EDITOR_TEXT = messages({
  queue: ["Queue, falling piece first", "序列（第一个为当前方块）"],
  hold: ["Hold", "暂存"],
  empty: ["Empty", "空"],
  apply: ["Play this position", "开始练习"],
  drill: ["Make a drill", "做成练习"],
  exportFumen: ["Export as a fumen", "导出为 fumen"],
  fumen: ["Fumen", "Fumen"],
  leaveTitle: ["Leave the editor?", "退出编辑？"],
  leaveAbout: ["Your changes will be lost.", "你的修改将会丢失。"],
  keep: ["Keep editing", "继续编辑"],
  lose: ["Discard them", "放弃修改"],
});

/**
 * Hands what has changed back to the game. Opened with no `position`, it starts a practice game of its own.
 * @param {import("../../ui/types.js").Context} context
 * @param {{ position?: Position, draft?: Position }} params
 * @param {AbortSignal} signal
 */
export function open(context, { position, draft: kept }, signal) {
  const { navigate } = context;
  const t = wordsOf(context, EDITOR_TEXT);
  const draft = { board: /** @type {string[]} */ ([]), queue: "", hold: "", ...position, ...kept };
  draft.board = [...Array(Math.max(0, FEWEST_ROWS - draft.board.length)).fill(EMPTY_ROW), ...draft.board];
  let isChanged = Boolean(kept);

  /** @param {Partial<Position>} changes */
  function change(changes) {
    isChanged = true;
    navigate.update({ draft: { ...Object.assign(draft, changes) } });
  }

  function leave() {
    if (!isChanged) return navigate.back();
    const [title, about] = [t("leaveTitle"), t("leaveAbout")];
    ask(screen, { title, about, keep: [t("keep")], lose: [t("lose"), () => navigate.back()] });
  }

  function apply() {
    const { board, queue, hold } = draft;
    // The engine says what is wrong while that can still be mended.
    new Game({ mode: "practice", board, queue, hold }).free();
    if (!position)
      return navigate.replace("play", {
        mode: "practice",
        setUp: { board, queue, hold },
        countdown: 0,
        isNew: true,
      });
    // An untouched queue keeps its bag.
    navigate.back({
      board,
      ...(queue !== position.queue && { queue }),
      ...(hold !== position.hold && { hold }),
    });
  }

  const screen = new Screen(context, signal, () => {
    const fault = h("p", { class: "detail", role: "alert" });
    const exported = h("div");
    /** @param {() => unknown} work */
    const reporting = (work) => async () => {
      fault.textContent = "";
      try {
        await work();
      } catch (error) {
        fault.textContent = explain(context, error);
      }
    };
    async function exportFumen() {
      const { encodeQuiz } = await downloaded("fumen", import("../../engine/fumen.js"));
      exported.replaceChildren(copyBox(context, t("fumen"), await encodeQuiz(draft)));
    }
    const painter = new Painter({
      rows: draft.board,
      context,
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
      h(
        "p",
        "tabs",
        link(context, t("drill"), "maker", () => ({ position: draft })),
        button(t("exportFumen"), reporting(exportFumen)),
      ),
      exported,
    ];
    const body = h("div", "editor", painter.node, h("div", "menu", ...fields));
    const node = sheet({ ...context, navigate: { ...navigate, back: leave } }, t("edit"), body);
    node.classList.add("editing");
    return { node, back: leave };
  });
  return screen;
}
