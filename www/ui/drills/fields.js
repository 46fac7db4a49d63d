// The fields that set up a position, for the maker of drills and the solver.
import { h, setText } from "../../base/dom.js";
import { load, readFigure } from "../../engine/figure.js";
import { DIALS } from "../../play/drills.js";
import { rulesFor } from "../../engine/tables.js";
import { explain } from "../error-text.js";
import { EMPTY_ROW, Painter } from "../painter/index.js";
import { wordsOf } from "../text.js";
import { labelled, select } from "../widgets.js";
import "./fields.css";
import { DRILL_WORDS } from "./text.js";

/** @import { Context } from "../types.js" */

/** Without the empty rows on top. @param {readonly string[]} rows */
export const boardText = (rows) => rows.join("/").replace(/^(\.{10}(\/|$))+/, "");

/** A fumen's first page or, if it is `toBuild`, its pieces as one picture. Rows of text will do too. @param {string} text @param {boolean} toBuild */
export async function rowsIn(text, toBuild) {
  await load();
  const { pages, merged } = readFigure({
    [/@|%(25)*40/.test(text) ? "fumen" : "board"]: text,
    mirror: false,
  });
  return ((toBuild && merged[0]) || pages[0]).board;
}

/** @param {Context} context @param {{ board: string, rows: number, toBuild?: () => boolean, onChange: (board: string) => void }} setup */
export function boardField(context, { board, rows: fewest, toBuild, onChange }) {
  const t = wordsOf(context, DRILL_WORDS);
  /** @param {string[]} rows */
  const painter = (rows) =>
    new Painter({
      rows: [...Array(Math.max(0, fewest - rows.length)).fill(EMPTY_ROW), ...rows],
      context,
      onChange: (all) => onChange(boardText(all)),
    }).node;
  let node = painter(board.match(/[.#IJLOSTZ]{10}/g) ?? []);
  const fault = h("p", { class: "fault", role: "alert" });
  const pasted = textField("", async (text) => {
    try {
      setText(fault, "");
      if (!text.trim()) return;
      // A field of one line has turned the line ends between rows into spaces.
      const rows = await rowsIn(
        text.includes("@") ? text : text.replace(/(?<=[._#\w|]{10})\s+/g, "/"),
        Boolean(toBuild?.()),
      );
      node.replaceWith((node = painter(rows)));
      onChange(boardText(rows));
    } catch (error) {
      setText(fault, explain(context, error));
    }
  });
  pasted.placeholder = "v115@…";
  return h("div", "terms-column", node, labelled(t("pasteBoard"), pasted), fault);
}

/** @param {string} value @param {(value: string) => unknown} onChange */
export function textField(value, onChange) {
  const node = h("input", {
    type: "text",
    value,
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    oninput: () => onChange(node.value),
  });
  return node;
}

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => void} onChange */
export function tickField(label, checked, onChange) {
  const box = h("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return h("label", "tick", box, label);
}

/** @param {Context} context @param {import("../../play/drills.js").Drill} drill @param {(changes: import("../../play/drills.js").Drill) => void} onChange */
export function rulesField(context, drill, onChange) {
  const t = wordsOf(context);
  const names = rulesFor("versus");
  const chosen = names.find((name) => name === drill.rules?.toLowerCase()) ?? "modern";
  return labelled(
    t("rules"),
    select(names, t, chosen, (rules) => onChange({ rules: rules === "modern" ? "" : rules })),
  );
}

/** @param {Context} context @param {import("../../play/drills.js").Drill} drill @param {(changes: import("../../play/drills.js").Drill) => void} onChange */
export function dialFields(context, drill, onChange) {
  const t = wordsOf(context, DRILL_WORDS);
  return /** @type {(keyof typeof DIALS)[]} */ (Object.keys(DIALS)).map((name) => {
    const [min, max] = DIALS[name];
    const shown = h("b", { "aria-hidden": true }, drill[name] ?? String(min));
    const oninput = () => {
      setText(shown, slider.value);
      onChange({ [name]: slider.value });
    };
    const slider = h("input", {
      type: "range",
      min,
      max,
      step: max > 20 ? 5 : 1,
      value: drill[name] ?? min,
      oninput,
    });
    return h("label", "dial", h("span", {}, t(name)), shown, slider);
  });
}
