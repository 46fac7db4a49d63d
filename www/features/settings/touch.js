import { h } from "../../base/dom.js";
import { link } from "../../ui/widgets.js";

/** @param {import("./form.js").Form} form */
export function touchPane(form) {
  const { context, t, screen } = form;
  return [
    form.choice("touch"),
    form.amount("sensitivity", "%", t("sensitivityAbout")),
    "vibrate" in navigator && form.toggle("vibration"),
    h("div", "field", link(context, t("arrange"), "buttons", { rules: screen.rules?.name })),
  ];
}
