import { h } from "../../base/dom.js";
import { button, sheet } from "../widgets.js";
import { Form } from "./form.js";
import { handlingPane } from "./handling.js";
import { keysPane } from "./keys.js";
import { lookPane } from "./look.js";
import { padPane } from "./pad.js";
import { touchPane } from "./touch.js";

export { default as styles } from "./settings.css";

/** @param {Form} form */
function gamePane(form) {
  const { t } = form;
  return [
    form.toggle("ghost"),
    form.toggle("centreMarker"),
    form.amount("previews"),
    form.choice("lockDelay", (delay) => (delay === "auto" ? t("lockDelayAuto") : `${delay} ${t("ms")}`)),
    form.choice("kicks", (kicks) => kicks.toUpperCase()),
    h("p", "about", t("gameNote")),
  ];
}

/** @param {Form} form */
function soundPane(form) {
  const { sound } = form.app;
  form.onChange = () => {
    sound.wake();
    sound.cue("count");
  };
  return [
    form.toggle("muted"),
    form.amount("effectsVolume", "%"),
    form.toggle("music"),
    form.amount("musicVolume", "%"),
  ];
}

/** @param {import("../app.js").App} app @returns {import("../stack.js").Builder} */
export default function settings(app) {
  const panes = {
    game: gamePane,
    handling: handlingPane,
    touch: touchPane,
    keys: keysPane(app),
    pad: padPane(app),
    look: lookPane,
    sound: soundPane,
  };
  const names = /** @type {(keyof typeof panes)[]} */ (Object.keys(panes));
  let shown = names[0];

  return (signal) => {
    const form = new Form(app, signal);
    const tab = (/** @type {typeof shown} */ name) =>
      button(
        form.t(name),
        () => {
          shown = name;
          app.screens.refresh();
        },
        { "aria-pressed": name === shown },
      );
    const tabs = h("div", "tabs", ...names.map(tab));
    return {
      node: sheet(app, app.t("settings"), tabs, h("div", "pane", ...panes[shown](form), form.resetButton())),
    };
  };
}
