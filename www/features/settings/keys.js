import { h, listen } from "../../base/dom.js";
import { printedLabel } from "../../controls/key-labels.js";
import { keyName } from "../../ui/command-text.js";
import { bindingsPane } from "./bindings.js";

/** @param {import("./form.js").Form} form @param {import("./index.js").Whose} whose */
export function keysPane(form, whose) {
  const { context, t } = form;

  /** @type {import("./bindings.js").Device["capture"]} */
  const capture = (target, signal, done, command) =>
    listen(target, "keydown", signal, (event) => {
      const { code, key } = event;
      if (/^(Tab|Process|Unidentified|)$/.test(code) || event.metaKey) return;
      event.preventDefault();
      if (event.repeat) return;
      const label = printedLabel(code, key);
      if (label) context.settings.edit("keyLabels", code, () => label);
      done(code === "Escape" && command !== "pause" ? undefined : code);
    });

  const nameOf = (/** @type {string} */ code) => keyName(context, code);
  return [
    ...bindingsPane(form, whose, { device: "keys", prompt: t("pressKey"), nameOf, capture }),
    h("p", "about", t("keysNote")),
  ];
}
