import { h } from "../../base/dom.js";
import { link } from "../../ui/widgets.js";

/** @param {import("./form.js").Form} form @param {import("./index.js").Whose} whose */
export function touchPane(form, { rules }) {
  const { context, t } = form;
  return [
    form.choice("touch"),
    form.amount("sensitivity", "%", t("sensitivityAbout")),
    "vibrate" in navigator && form.toggle("vibration"),
    h("div", "field", link(context, t("arrange"), "buttons", { rules })),
  ];
}
