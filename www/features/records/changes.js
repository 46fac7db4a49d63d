import { h } from "../../base/dom.js";
import { formatCount, inLanguage } from "../../base/text.js";
import { commandName, keyName } from "../../ui/command-text.js";
import { SETTINGS_TEXT, padInputName, valueName } from "../../ui/settings-text.js";
import { wordsOf } from "../../ui/text.js";
import { RECORDS_TEXT } from "./text.js";

/** @param {string[][]} pairs @param {string} label */
function listOfPairs(pairs, label) {
  const items = pairs.map(([name, how]) => h("div", {}, h("dt", {}, name), h("dd", {}, how)));
  return h("dl", { class: "changes", tabindex: 0, "aria-label": label }, ...items);
}

/**
 * What an import would change, a line for each choice.
 * @param {import("../../ui/types.js").Context} context
 * @param {{ changes: import("./differences.js").Difference[], replaced: import("../../store/documents.js").Document[] }} examined
 */
export function changeList(context, { changes, replaced }) {
  const t = wordsOf(context, SETTINGS_TEXT);
  const own = wordsOf(context, RECORDS_TEXT);
  /** @type {Map<string, string>} */
  const rows = new Map();
  for (const change of changes) {
    if ("command" in change) {
      const { rules, device, command } = change;
      const nameOf = (/** @type {string} */ code) =>
        (device === "keys" ? keyName : padInputName)(context, code);
      const [from, to] = [change.from, change.to].map((codes) => codes.map(nameOf).join(", ") || "–");
      rows.set(
        `${t(/** @type {"modernRules"} */ (`${rules.name}Rules`))} · ${t(device)} · ${commandName(context, command, rules)}`,
        `${from} → ${to}`,
      );
    } else if (change.name in SETTINGS_TEXT) {
      const [from, to] = [change.from, change.to].map((value) => valueName(context, change.name, value));
      rows.set(t(/** @type {keyof typeof SETTINGS_TEXT} */ (change.name)), `${from} → ${to}`);
    } else {
      rows.set(own(change.name === "buttonPlaces" ? "buttonPlaces" : "menuChoices"), own("replaced"));
    }
  }
  for (const { label } of replaced) rows.set(inLanguage(label, context.look.language), own("replaced"));
  return listOfPairs([...rows], own("wouldChange"));
}

/** @param {import("../../ui/types.js").Context} context @param {import("./backup.js").LeftOut[]} leftOut */
export const leftOutList = (context, leftOut) =>
  listOfPairs(
    leftOut.map(({ part, count }) => [
      typeof part === "string" ? part.slice(0, 40) : inLanguage(part.label, context.look.language),
      formatCount(count),
    ]),
    wordsOf(context, RECORDS_TEXT)("leftOut"),
  );
