import { h, listen } from "../../base/dom.js";
import { bindKeyboard } from "../../controls/keyboard.js";
import { handlingOf, optionsOf, sceneOf } from "../../play/modes.js";

const TRIAL_ROWS = 8;

/** A small practice board that runs only while it has the focus. @param {import("./form.js").Form} form */
function trialBoard(form) {
  const { app, t, signal } = form;
  const { engine, settings } = app;
  const stage = new app.Stage();
  /** @type {import("../../play/play.js").Play} */
  let play;

  function renew() {
    play?.dispose();
    play = new app.Play(new engine.Game({ ...optionsOf("practice", settings.values), hold: false }), stage, {
      bindControls: (receiver, until) =>
        bindKeyboard(stage.node, { ...settings.values.modernKeys, pause: [] }, receiver, until),
      onFrame: (frame) => frame.stackHeight > TRIAL_ROWS - 3 && queueMicrotask(again),
      onRestartKey: (pressed) => pressed && again(),
    });
    const scene = sceneOf([], play.read(), settings.values, app.appearance);
    stage.show({ ...scene, rows: TRIAL_ROWS, bare: true }, play.read);
    stage.node.setAttribute("aria-label", t("tryIt"));
  }
  function again() {
    renew();
    play.run(0);
  }

  renew();
  stage.node.tabIndex = 0;
  form.onChange = () => engine.changeHandling(play.game, handlingOf(settings.values), play.time);
  listen(stage.node, "focus", signal, () => play.run(0));
  listen(stage.node, "blur", signal, () => play.pause());
  signal.addEventListener("abort", () => {
    play.dispose();
    stage.dispose();
  });
  return h("div", "trial", h("h3", {}, t("tryIt")), stage.node, h("p", "about", t("tryItAbout")));
}

/** @param {import("./form.js").Form} form */
export function handlingPane(form) {
  const { t } = form;
  const timing = (/** @type {"das" | "arr" | "dasCut" | "safeLock"} */ name) =>
    form.amount(name, t("ms"), t(`${name}About`));
  const fields = [
    timing("das"),
    timing("arr"),
    form.amount("softDrop", "×", t("softDropAbout")),
    form.toggle("instantSoftDrop"),
    timing("dasCut"),
    timing("safeLock"),
    form.toggle("keepCharge"),
  ];
  return [h("div", "beside", h("div", {}, ...fields), form.app.isLoaded && trialBoard(form))];
}
