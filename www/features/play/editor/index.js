// Edits the board, queue and hold of a practice game.
import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { Game } from "../../../engine/index.js";
import { downloaded } from "../../../engine/module.js";
import { copyBox } from "../../../ui/copy-box.js";
import { explainField } from "../../../ui/error-text.js";
import { ask } from "../../../ui/question.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link, primary } from "../../../ui/widgets.js";
import { boardText, positionForm } from "../../../exercise/position/form.js";
import "./editor.css";

/** @typedef {{ board: string[] | string, queue: string, hold: string }} Position */

const FEWEST_ROWS = 8;

const EDITOR_TEXT = messages({
  queue: ["Queue, falling piece first", "序列（第一个为当前方块）"],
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
 * HumanInput what has changed back to the game. Opened with no `position`, it starts a practice game of its own.
 * @param {import("../../../ui/types.js").Context} context
 * @param {{ position?: Position, draft?: Position }} params
 * @param {AbortSignal} signal
 */
export function open(context, { position, draft: kept }, signal) {
  const { navigate } = context;
  const t = wordsOf(context, EDITOR_TEXT);
  const given = { board: [], queue: "", hold: "", ...position, ...kept };
  const draft = { ...given, board: boardText([given.board].flat()) };
  let isChanged = Boolean(kept);

  /** @param {Partial<typeof draft>} changes */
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
    const { board, queue } = draft;
    const hold = draft.hold !== "false" && draft.hold;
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
      board: board.split("/"),
      ...(queue !== position.queue && { queue }),
      ...(hold !== position.hold && { hold }),
    });
  }

  const screen = new Screen(context, signal, () => {
    const fault = h("p", { class: "fault", role: "alert" });
    const exported = h("div");
    /** @param {() => unknown} work */
    const reporting = (work) => async () => {
      fault.textContent = "";
      try {
        await work();
      } catch (error) {
        fault.textContent = explainField(context, error);
      }
    };
    async function exportFumen() {
      const { encodeQuiz } = await downloaded("fumen", import("../../../engine/fumen.js"));
      exported.replaceChildren(
        copyBox(context, t("fumen"), await encodeQuiz({ ...draft, hold: draft.hold.replace("false", "") })),
      );
    }
    const body = positionForm(
      context,
      { position: draft, onChange: change, rows: FEWEST_ROWS, queue: { label: t("queue") } },
      fault,
      primary(t("apply"), reporting(apply)),
      h(
        "p",
        "tabs",
        link(context, t("drill"), "maker", () => ({ position: draft })),
        button(t("exportFumen"), reporting(exportFumen)),
      ),
      exported,
    );
    const node = sheet({ ...context, navigate: { ...navigate, back: leave } }, t("edit"), body);
    node.classList.add("editing");
    return { node, back: leave };
  });
  return screen;
}
