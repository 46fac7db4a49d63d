import { h } from "../../base/dom.js";
import { ruleSetNamed } from "../../play/rule-sets.js";
import { Screen } from "../../ui/screen.js";
import { sheet } from "../../ui/sheet.js";
import { SOUND_TEXT } from "../../ui/sound-text.js";
import { wordsOf } from "../../ui/text.js";
import { button } from "../../ui/widgets.js";
import { Form } from "./form.js";
import { handlingPane } from "./handling.js";
import { keysPane } from "./keys.js";
import { lookPane } from "./look.js";
import { padPane } from "./pad.js";
import { playfieldPane } from "./playfield.js";
import "./settings.css";
import { touchPane } from "./touch.js";

export { openArranger } from "./arranger.js";

/**
 * Whose keys or buttons are on show.
 * @typedef {{ name?: string, rules?: string, choose: (name: string) => void }} Whose
 */

/** @param {Form} form */
function gamePane(form) {
  return [
    form.toggle("ghost"),
    form.toggle("centreMarker"),
    form.amount("previews"),
    form.choice("lockDelay"),
    form.choice("kicks"),
    form.toggle("flips"),
    form.choice("onFault"),
    h("p", "about", form.t("gameNote")),
  ];
}

/** @param {Form} form */
function soundPane(form) {
  const { sound, devices } = form.context;
  form.onChange = () => {
    sound.wake();
    sound.cue("count");
  };
  return [
    form.toggle("muted"),
    form.amount("effectsVolume", "%"),
    form.toggle("music"),
    form.amount("musicVolume", "%"),
    devices.isTouch && h("p", "about", wordsOf(form.context, SOUND_TEXT)("silentSwitch")),
  ];
}

const PANES = {
  game: gamePane,
  playfield: playfieldPane,
  handling: handlingPane,
  touch: touchPane,
  keys: keysPane,
  pad: padPane,
  look: lookPane,
  sound: soundPane,
};
const NAMES = /** @type {(keyof typeof PANES)[]} */ (Object.keys(PANES));

/** @type {import("../../ui/types.js").Open} */
export function open(context, params, signal) {
  const place = { tab: params.tab, bindings: params.bindings ?? params.rules };
  /** @param {Partial<typeof place>} changes */
  function moveTo(changes) {
    Object.assign(place, changes);
    context.navigate.update(changes);
    screen.refresh();
  }
  const screen = new Screen(context, signal, (life) => {
    const form = new Form(context, screen, life);
    const shown = NAMES.find((name) => name === place.tab) ?? NAMES[0];
    const tabs = NAMES.map((tab) =>
      button(form.t(tab), () => moveTo({ tab }), { "aria-pressed": tab === shown }),
    );
    const whose = {
      name: place.bindings,
      rules: params.rules,
      choose: (/** @type {string} */ bindings) => moveTo({ bindings }),
    };
    const pane = h("div", "pane", ...PANES[shown](form, whose), form.resetButton());
    return { node: sheet(context, form.t("settings"), h("div", "tabs", ...tabs), pane) };
  });
  screen.rules = ruleSetNamed(params.rules);
  return screen;
}
