import { h, listen } from "../../base/dom.js";
import { layoutLabels, printedLabel } from "../../controls/key-labels.js";
import { keyName } from "../command-text.js";
import { bindingRows, ruleSetSwitch } from "./bindings.js";

/** @param {import("../app.js").App} app */
export function keysPane(app) {
  const ruleSet = ruleSetSwitch(app);
  /** @type {Record<string, string>} */
  let layout = {};
  layoutLabels().then((labels) => (layout = labels));

  /** @type {import("./bindings.js").Device["capture"]} */
  const capture = (target, signal, done) =>
    listen(target, "keydown", signal, (event) => {
      const { code, key } = event;
      if (!code || code === "Tab" || event.metaKey) return;
      event.preventDefault();
      if (event.repeat) return;
      const label = printedLabel(code, key);
      if (label) app.settings.change({ keyLabels: { ...app.settings.values.keyLabels, [code]: label } });
      done(code);
    });

  return (/** @type {import("./form.js").Form} */ form) => {
    const { t } = form;
    return [
      ruleSet.render(form),
      ...bindingRows(form, {
        setting: ruleSet.isClassic ? "classicKeys" : "modernKeys",
        prompt: t("pressKey"),
        nameOf: (code) => keyName(app, code, layout),
        capture,
      }),
      h("p", "about", t("keysNote")),
    ];
  };
}
