import { h, listen } from "../../base/dom.js";
import { translator } from "../../base/text.js";
import { TouchButtons } from "../../controls/buttons.js";
import { commandName } from "../command-text.js";
import { TOUCH_TEXT } from "../lesson.js";
import { button, primary } from "../widgets.js";
import { Form } from "./form.js";

/** The buttons at their real size and place, to be dragged about. @param {import("../app.js").App} app @param {AbortSignal} signal */
function arranger(app, signal) {
  const form = new Form(app, signal);
  const classic = app.mode === "classic";
  const area = h("div", "arena arranger");
  const buttons = new TouchButtons(area);
  const show = () =>
    buttons.show({
      settings: app.settings.values,
      classic,
      nameOf: (action) => commandName(app, action, classic),
    });
  form.onChange = show;
  form.use("buttonPlaces");
  queueMicrotask(show);
  signal.addEventListener("abort", () => buttons.dispose());

  /** It stays chosen after a tap, so that a second tap can place it without dragging. @type {ReturnType<TouchButtons["buttonAt"]>} */
  let chosen;
  let dragging = false;
  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const { left, top, width, height } = buttons.node.getBoundingClientRect();
    if (chosen) Object.assign(chosen.node.style, { left: `${clientX - left}px`, top: `${clientY - top}px` });
    const x = (clientX - left) / width;
    return [app.settings.values.mirrorButtons ? 1 - x : x, (clientY - top) / height].map(
      (share) => +share.toFixed(3),
    );
  }
  listen(area, "pointerdown", signal, (event) => {
    const touched = buttons.buttons.find(({ node }) => node === event.target);
    dragging = !touched;
    chosen = touched ?? chosen;
    for (const each of buttons.buttons) each.node.classList.toggle("down", each === chosen);
  });
  listen(area, "pointermove", signal, (event) => {
    dragging ||= event.buttons > 0;
    if (event.buttons) follow(event);
  });
  listen(area, "pointerup", signal, (event) => {
    if (!chosen || !dragging) return;
    form.set("buttonPlaces", { ...app.settings.values.buttonPlaces, [chosen.key]: follow(event) });
    chosen = undefined;
  });

  const panel = h(
    "div",
    "pane arranging",
    h("p", "about", form.t("arrangeAbout")),
    form.amount("buttonSize", "%"),
    form.toggle("mirrorButtons"),
    h(
      "div",
      "tabs",
      form.resetButton(),
      primary(form.t("done"), () => app.screens.pop()),
    ),
  );
  return {
    node: h("div", { class: "screen", role: "dialog", "aria-label": form.t("arrange") }, area, panel),
  };
}

/** @param {Form} form */
export function touchPane(form) {
  const { app, t } = form;
  return [
    form.choice("touch", translator(TOUCH_TEXT, app.language)),
    form.amount("sensitivity", "%", t("sensitivityAbout")),
    "vibrate" in navigator && form.toggle("vibration"),
    h(
      "div",
      "field",
      button(t("arrange"), () => app.screens.push((signal) => arranger(app, signal))),
    ),
  ];
}
