import { h, listen } from "../../base/dom.js";
import { ruleSetNamed } from "../../play/rule-sets.js";
import { commandName } from "../../ui/command-text.js";
import { Screen } from "../../ui/screen.js";
import { TouchButtons } from "../../ui/touch/index.js";
import { link, primary } from "../../ui/widgets.js";
import { Form } from "./form.js";

/** The buttons at their real size and place, to be dragged about. @param {Form} form @param {import("../../play/rule-sets.js").RuleSet} rules */
function arranger(form, rules) {
  const { context, signal } = form;
  const { settings } = context;
  const area = h("div", "arena arranger");
  const buttons = new TouchButtons(area, signal);
  const show = () =>
    buttons.show({
      settings: settings.values,
      rules,
      nameOf: (action) => commandName(context, action, rules),
    });
  form.onChange = show;
  form.use("buttonPlaces");
  queueMicrotask(show);

  /** It stays chosen after a tap, so that a second tap can place it without dragging. @type {ReturnType<TouchButtons["buttonAt"]>} */
  let chosen;
  let dragging = false;
  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const { left, top, width, height } = buttons.node.getBoundingClientRect();
    if (chosen) Object.assign(chosen.node.style, { left: `${clientX - left}px`, top: `${clientY - top}px` });
    const x = (clientX - left) / width;
    return [settings.values.mirrorButtons ? 1 - x : x, (clientY - top) / height].map(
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
    settings.edit("buttonPlaces", chosen.key, () => follow(event));
    show();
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
      primary(form.t("done"), () => context.navigate.back()),
    ),
  );
  return {
    node: h("div", { class: "screen", role: "dialog", "aria-label": form.t("arrange") }, area, panel),
  };
}

/** @type {import("../../ui/types.js").Open} */
export function openArranger(context, params, signal) {
  const rules = ruleSetNamed(params.rules);
  /** @type {Screen} */
  const screen = new Screen(context, signal, (life) => arranger(new Form(context, screen, life), rules));
  screen.rules = rules;
  return screen;
}

/** @param {Form} form */
export function touchPane(form) {
  const { context, t, screen } = form;
  return [
    form.choice("touch"),
    form.amount("sensitivity", "%", t("sensitivityAbout")),
    "vibrate" in navigator && form.toggle("vibration"),
    h("div", "field", link(context, t("arrange"), "buttons", { rules: screen.rules?.name })),
  ];
}
