// The fields for a drill's rules and its pressure.
import { h, setText } from "../../base/dom.js";
import { rulesFor } from "../../engine/index.js";
import { wordsOf } from "../../ui/text.js";
import { labelled, select } from "../../ui/widgets.js";
import { DIALS } from "./drills.js";
import { DRILL_WORDS } from "./text.js";

/** @import { Context } from "../../ui/types.js" */
/** @import { Drill } from "./drills.js" */

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => void} onChange */
export function tickField(label, checked, onChange) {
  const box = h("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return h("label", "tick", box, label);
}

/** @param {Context} context @param {Drill} drill @param {(changes: Drill) => void} onChange */
export function rulesField(context, drill, onChange) {
  const t = wordsOf(context);
  const names = rulesFor("versus");
  const chosen = names.find((name) => name === drill.rules?.toLowerCase()) ?? "modern";
  return labelled(
    t("rules"),
    select(names, t, chosen, (rules) => onChange({ rules: rules === "modern" ? "" : rules })),
  );
}

/** @param {Context} context @param {Drill} drill @param {(changes: Drill) => void} onChange */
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
