import { h, listen } from "../../base/dom.js";
import { onAbort } from "../../base/lifetime.js";
import { bindKeyboard } from "../../controls/keyboard.js";
import { Game } from "../../engine/index.js";
import { HumanInput } from "../../play/human-input.js";
import { handlingOf, optionsOf, sceneOf } from "../../play/modes.js";
import { Loop } from "../../play/loop.js";
import { RULE_SETS, bindingsOf } from "../../play/rule-sets.js";
import { seatOf } from "../../play/seat.js";
import { Stage } from "../../view/stage.js";

const TRIAL_ROWS = 8;

/** A small practice board that runs only while it has the focus. @param {import("./form.js").Form} form */
function trialBoard(form) {
  const { context, t, signal } = form;
  const { settings } = context;
  const rules = RULE_SETS.modern;
  const stage = new Stage();
  const input = new HumanInput({
    handling: () => handlingOf(settings.values),
    bind: (receiver, until) =>
      bindKeyboard(stage.node, { ...bindingsOf(rules, "keys", settings.values), pause: [] }, receiver, until),
    onRequest: (request, pressed) => request === "restart" && pressed && again(),
  });

  function deal() {
    const seat = seatOf(new Game({ ...optionsOf("practice", settings.values), hold: false }), stage, input);
    stage.show({ ...sceneOf(context, rules, seat.read()), rows: TRIAL_ROWS, bare: true }, seat.read);
    stage.node.setAttribute("aria-label", t("tryIt"));
    return new Loop([seat], {
      onFrame: (frame) => frame.stackHeight > TRIAL_ROWS - 3 && queueMicrotask(again),
    });
  }
  function clear() {
    loop.stop();
    stage.release();
    loop.seats[0].game.free();
  }
  function again() {
    if (!loop.isLive) return;
    clear();
    loop = deal();
    loop.run(0);
  }

  let loop = deal();
  stage.node.tabIndex = 0;
  listen(stage.node, "focus", signal, () => loop.run(0));
  listen(stage.node, "blur", signal, () => loop.loseFocus());
  onAbort(signal, () => {
    clear();
    stage.dispose();
  });
  return h("div", "trial", h("h3", {}, t("tryIt")), stage.node, h("p", "about", t("tryItAbout")));
}

/** @param {import("./form.js").Form} form */
export function handlingPane(form) {
  const { t } = form;
  const timing = (/** @type {"das" | "arr" | "dasCut" | "safeLock"} */ name) =>
    form.duration(name, t(`${name}About`));
  const fields = [
    timing("das"),
    timing("arr"),
    form.amount("softDrop", "×", t("softDropAbout")),
    form.toggle("instantSoftDrop"),
    timing("dasCut"),
    timing("safeLock"),
    form.toggle("keepCharge"),
    form.toggle("initialHold"),
    form.toggle("initialRotation"),
  ];
  if (!form.context.devices.hasKeys) return [...fields, h("p", "about", t("tryItByTouch"))];
  return [h("div", "beside", h("div", {}, ...fields), trialBoard(form))];
}
