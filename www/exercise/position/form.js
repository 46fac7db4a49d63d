// The one form for a position: a board to paint or paste, a queue and a hold.
import { fill, h, setText } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { explainField } from "../../ui/error-text.js";
import { wordsOf } from "../../ui/text.js";
import { labelled, select } from "../../ui/widgets.js";
import "./form.css";
import { EMPTY_ROW, Painter } from "./painter.js";
import { readPasted } from "./pasted.js";

/** @import { Child } from "../../base/dom.js" */
/** @import { Context } from "../../ui/types.js" */
/** @typedef {{ board?: string, queue?: string, hold?: string }} Position as attributes give it */

const MOST_LINES_SHOWN = 4;

const FORM_TEXT = messages({
  paste: ["Or paste a fumen", "或粘贴 fumen"],
  whichBoard: ["Board to use", "使用哪个场地"],
  page: ["Page {0}", "第 {0} 页"],
  built: ["With its pieces placed", "摆好其中的方块"],
  hold: ["Hold", "暂存"],
  holdEmpty: ["Empty", "空"],
  holdOff: ["Off", "禁用"],
});

/** Without the empty rows on top. @param {readonly string[]} rows */
export const boardText = (rows) => rows.join("/").replace(/^(\.{10}(\/|$))+/, "");

/** @param {string} board @param {number} fewest */
function rowsOf(board, fewest) {
  const rows = board.match(/[.#IJLOSTZ]{10}/g) ?? [];
  return [...Array(Math.max(0, fewest - rows.length)).fill(EMPTY_ROW), ...rows];
}

/** @param {Context} context @param {string} board @param {number} fewest rows @param {(board: string, rows: string[]) => void} onChange told the rows on show too */
export const painterOf = (context, board, fewest, onChange) =>
  new Painter({ rows: rowsOf(board, fewest), context, onChange: (all) => onChange(boardText(all), all) });

/** @param {string} value @param {(value: string) => unknown} onChange @param {string} [placeholder] */
export function textControl(value, onChange, placeholder) {
  const plain = { type: "text", spellcheck: "false", autocomplete: "off", autocapitalize: "off" };
  const node = h("input", { ...plain, value, placeholder, oninput: () => onChange(node.value) });
  return node;
}

/** As a text control, but it keeps the lines that are pasted into it. @param {string} value @param {(value: string) => unknown} onChange @param {string} [placeholder] */
function linesControl(value, onChange, placeholder) {
  const node = h("textarea", {
    spellcheck: "false",
    autocapitalize: "off",
    class: "lines-control",
    placeholder,
  });
  const fit = () => (node.rows = Math.min(MOST_LINES_SHOWN, node.value.split("\n").length));
  node.value = value;
  node.oninput = () => (fit(), onChange(node.value));
  node.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    /** @type {HTMLElement | null | undefined} */ (
      node.closest(".screen")?.querySelector(".primary")
    )?.click();
  };
  fit();
  return node;
}

/** @param {Context} context @param {string} hold @param {(hold: string) => void} onChange */
export function holdControl(context, hold, onChange) {
  const t = wordsOf(context, FORM_TEXT);
  const nameOf = (/** @type {string} */ value) =>
    value === "false" ? t("holdOff") : value || t("holdEmpty");
  return select(["", "false", ..."IJLOSTZ"], nameOf, hold.length > 1 ? hold : hold.toUpperCase(), onChange);
}

/**
 * @typedef {object} Terms
 * @property {Position} position
 * @property {(changes: Position) => void} onChange
 * @property {number} rows the fewest to paint on
 * @property {{ label: string, placeholder?: string }} queue
 * @property {() => boolean} [toBuild] whether a fumen's pieces are wanted as a picture
 * @property {(file: import("../../engine/field-file.js").FieldFile) => Position} [onPaste] gives the queue and hold that came with it
 */

/** @param {Context} context @param {Terms} terms @param {...Child} more fields, to follow the queue */
export function positionForm(context, { position, onChange, rows, queue, toBuild, onPaste }, ...more) {
  const t = wordsOf(context, FORM_TEXT);
  const painter = painterOf(context, position.board ?? "", rows, (board) => onChange({ board }));
  const [fault, choice] = [h("p", { class: "fault", role: "alert" }), h("div")];

  const use = (/** @type {string[]} */ board) => painter.edit(rowsOf(board.join("/"), rows));

  /** @param {string} text */
  async function paste(text) {
    for (const node of [fault, choice]) fill(node);
    if (!text.trim()) return;
    try {
      const { pages, built, chosen, file } = await readPasted(text, Boolean(toBuild?.()));
      const boards = built ? [built, ...pages] : pages;
      const nameOf = (/** @type {string[]} */ board) =>
        board === built ? t("built") : t("page", pages.indexOf(board) + 1);
      use(chosen);
      const { queue = queueBox.value, hold } = onPaste?.(file) ?? {};
      queueBox.value = queue;
      if (hold === "false") holdBox.selectedIndex = 1;
      fill(choice, boards.length > 1 && labelled(t("whichBoard"), select(boards, nameOf, chosen, use)));
    } catch (error) {
      setText(fault, explainField(context, error));
    }
  }

  const queueBox = linesControl(position.queue ?? "", (text) => onChange({ queue: text }), queue.placeholder);
  const holdBox = holdControl(context, position.hold ?? "", (hold) => onChange({ hold }));
  const pieces = h("div", "pair", labelled(queue.label, queueBox), labelled(t("hold"), holdBox));
  return h(
    "div",
    "terms-form",
    h(
      "div",
      "terms-column",
      painter.node,
      labelled(t("paste"), linesControl("", paste, "v115@…")),
      choice,
      fault,
    ),
    h("div", "terms-column", pieces, ...more),
  );
}
