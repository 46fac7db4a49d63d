import { h } from "../base/dom.js";
import { MODES } from "../play/modes.js";
import { FIELDS } from "../store/settings.js";
import { classicTitle } from "./classic-title.js";
import { unfinishedGame } from "./pause.js";
import { logo } from "./logo.js";
import { button, labelled, primary, select, withKey } from "./widgets.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("../play/modes.js").Mode} Mode */

/** The settings that shape one mode's game. @param {App} app @param {Mode} mode */
function choicesOf(app, mode) {
  const { t, settings } = app;
  /**
   * @template {keyof typeof FIELDS} Name
   * @param {string} label
   * @param {Name} name
   * @param {readonly import("../store/settings.js").Values[Name][]} values
   * @param {(value: import("../store/settings.js").Values[Name]) => string} nameOf
   */
  const choice = (label, name, values, nameOf) =>
    labelled(
      label,
      select(values, nameOf, settings.values[name], (value) => {
        settings.change({ [name]: value });
        app.screens.refresh();
      }),
    );
  const lines = (/** @type {number | "endless"} */ count) =>
    count === "endless" ? t(count) : t("nLines", count);
  const levels = Array.from({ length: FIELDS.startLevel.max }, (_, index) => index + 1);
  if (mode !== "marathon") return [];
  return [
    choice(t("startLevel"), "startLevel", levels, String),
    choice(t("length"), "marathonLines", FIELDS.marathonLines.values, lines),
  ];
}

/** @param {App} app @returns {import("./stack.js").Screen} */
export function title(app) {
  const { t, mode } = app;
  if (mode === "classic") return classicTitle(app);
  const modeButton = (/** @type {Mode} */ name) =>
    button(t(name), () => app.chooseMode(name), { "aria-pressed": name === mode, "data-mode": name });
  const node = h(
    "div",
    "screen title",
    h("div", "brand", h("h1", {}, logo()), h("p", {}, t("tagline"))),
    h(
      "div",
      "launcher",
      unfinishedGame(app),
      h(
        "div",
        { class: "modes", role: "group", "aria-label": t("mode") },
        .../** @type {Mode[]} */ (Object.keys(MODES)).map(modeButton),
      ),
      h(
        "div",
        "chosen",
        h("div", "heading", h("h2", {}, t(mode)), h("p", "best", app.describeBest())),
        h("p", "about", t(`${mode}About`)),
        h("div", "choices", ...choicesOf(app, mode)),
        withKey(
          primary(t("play"), () => app.launch()),
          "Enter",
        ),
      ),
      h(
        "div",
        "links",
        button(t("help"), () => app.open(import("./help.js"))),
        button(t("learn"), () => app.open(import("./learn/index.js"))),
        app.config.standalone && button(t("builder"), () => app.open(import("./builder/index.js"))),
        button(t("settings"), () => app.open(import("./settings/index.js"))),
      ),
    ),
  );
  return { node };
}
