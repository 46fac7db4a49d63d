// The touch buttons at their real size and place, around a real board, to be dragged about.
import { fill, h, listen } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { onAbort } from "../../base/lifetime.js";
import { Game } from "../../engine/index.js";
import { allowsFlips, optionsOf, sceneOf, statsOf } from "../../play/modes.js";
import { ruleSetNamed } from "../../play/rule-sets.js";
import { seatOf } from "../../play/seat.js";
import { commandName } from "../../ui/command-text.js";
import { Screen } from "../../ui/screen.js";
import { TouchButtons, holdStill, isOnTool, pointIn } from "../../game/touch/index.js";
import { button, primary } from "../../ui/widgets.js";
import { Stage } from "../../view/stage.js";
import { Form } from "./form.js";

/** @import { RuleSet } from "../../play/rule-sets.js" */

/** A finger that moves less than this has tapped. */
const SLOP = 8;

/** A game's first moment, with its Pause button, and Done. @param {Form} form @param {RuleSet} rules */
function sampleStage({ context, signal, t }, rules) {
  const mode = rules.isApart ? "classic" : "marathon";
  const seat = seatOf(
    new Game(optionsOf(mode, context.settings.values, rules.bindsAs && rules.name)),
    new Stage(),
  );
  const { stage } = seat;
  fill(
    stage.tools,
    button(icon("pause"), () => {}, { class: "icon", inert: true }),
  );
  // No button can be put over the well, so none can hide this.
  stage.well.append(primary(t("done"), () => context.navigate.back()));
  stage.show(sceneOf(context, rules, seat.read(), statsOf(context, mode, rules)), seat.read);
  onAbort(signal, () => {
    stage.dispose();
    seat.game.free();
  });
  return stage.node;
}

/** @param {Form} form @param {RuleSet} rules */
function arranger(form, rules) {
  const { context, signal } = form;
  const { settings } = context;
  const area = h("div", "table arranger", sampleStage(form, rules));
  const buttons = new TouchButtons(area, signal);
  const show = () =>
    buttons.show({
      settings: settings.values,
      rules,
      hasFlips: allowsFlips(context),
      nameOf: (action) => commandName(context, action, rules),
    });
  form.onChange = show;
  form.use("buttonPlaces");
  queueMicrotask(show);
  holdStill(area, signal);

  /** It stays chosen after a tap, so that a second tap can place it without dragging. @type {ReturnType<TouchButtons["buttonAt"]>} */
  let chosen;
  let dragging = false;
  const put = (/** @type {{ x: number, y: number }} */ { x, y }) =>
    chosen && Object.assign(chosen.node.style, { left: `${x}px`, top: `${y}px` });
  let from = { x: 0, y: 0 };

  listen(area, "pointerdown", signal, (event) => {
    if (isOnTool(event)) return;
    const touched = buttons.buttons.find(({ node }) => node === event.target);
    // A mouse can then cross the panel.
    area.setPointerCapture(event.pointerId);
    from = pointIn(buttons.node, event);
    dragging = !touched;
    chosen = touched ?? chosen;
    for (const each of buttons.buttons) each.node.classList.toggle("down", each === chosen);
  });
  listen(area, "pointermove", signal, (event) => {
    const point = pointIn(buttons.node, event);
    if (!event.buttons) return;
    dragging ||= Math.hypot(point.x - from.x, point.y - from.y) > SLOP;
    if (dragging) put(point);
  });
  listen(area, "pointerup", signal, (event) => {
    if (!chosen || !dragging) return;
    const { x, y } = pointIn(buttons.node, event);
    const [across, down] = [x / buttons.node.offsetWidth, y / buttons.node.offsetHeight];
    const shares = [settings.values.mirrorButtons ? 1 - across : across, down];
    settings.edit("buttonPlaces", chosen.key, () => shares.map((share) => +share.toFixed(3)));
    // If the place is taken, the button may be laid out just where it was.
    put(chosen);
    chosen.node.classList.remove("down");
    chosen = undefined;
    show();
  });

  const panel = h(
    "div",
    "pane arranging",
    h("p", "about", h("b", {}, form.t(rules.name), " · "), form.t("arrangeAbout")),
    form.amount("buttonSize", "%"),
    form.toggle("mirrorButtons"),
    form.resetButton(),
  );
  return {
    node: h("div", { class: "screen", role: "dialog", "aria-label": form.t("arrange") }, area, panel),
  };
}

/** @type {import("../../ui/types.js").Open} */
export function openArranger(context, params, signal) {
  const { mode, rules: chosen } = context.settings.values;
  const rules = ruleSetNamed(params.rules ?? (mode === "classic" ? mode : chosen));
  /** @type {Screen} */
  const screen = new Screen(context, signal, (life) => arranger(new Form(context, screen, life), rules));
  screen.rules = rules;
  return screen;
}
