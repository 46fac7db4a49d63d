import { h } from "../base/dom.js";
import { MODES } from "../play/modes.js";
import { FIELDS } from "../store/settings.js";
import { classicTitle } from "./classic-title.js";
import { logo } from "./logo.js";
import { unfinishedGame } from "./pause.js";
import { describeBest } from "./result-text.js";
import { button, labelled, primary, select, withKey } from "./widgets.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("../play/modes.js").Mode} Mode */

/** A setting that shapes the mode's game. @param {App} app @param {NonNullable<import("../play/modes.js").ModeInfo["choices"]>[number]} name */
function choice(app, name) {
  const { t, settings } = app;
  const field = FIELDS[name];
  const isLevel = "max" in field;
  const values = isLevel ? Array.from({ length: field.max }, (_, index) => index + 1) : [...field.values];
  const unit = name === "opponent" ? "botLevel" : "nLines";
  const node = select(
    values,
    (value) => (typeof value === "string" ? t(value) : isLevel ? String(value) : t(unit, value)),
    settings.values[name],
    (value) => {
      settings.change({ [name]: value });
      app.screens.refresh();
    },
  );
  return labelled(
    t(name === "marathonLines" || name === "sprintLines" || name === "digRows" ? "length" : name),
    node,
  );
}

/** @param {App} app @returns {import("./stack.js").Screen} */
export function title(app) {
  const { t, mode } = app;
  if (mode === "classic") return classicTitle(app);
  const modeButton = (/** @type {Mode} */ name) =>
    button(t(name), () => app.chooseMode(name), { "aria-pressed": name === mode, "data-mode": name });
  const modes = /** @type {Mode[]} */ (Object.keys(MODES)).map(modeButton);
  const node = h(
    "div",
    "screen title",
    h("div", "brand", h("h1", {}, logo()), h("p", {}, t("tagline"))),
    h("div", { class: "modes", role: "group", "aria-label": t("mode") }, ...modes),
    h(
      "div",
      "chosen",
      h("div", "heading", h("h2", {}, t(mode)), h("p", "best", describeBest(app))),
      h("p", "about", t(`${mode}About`)),
      h("div", "choices", ...(MODES[mode].choices ?? []).map((name) => choice(app, name))),
      withKey(
        primary(t("play"), () => app.launch()),
        "Enter",
      ),
      unfinishedGame(app),
    ),
    h(
      "div",
      "links",
      button(t("help"), () => app.open(import("./help.js"))),
      button(t("learn"), () => app.open(import("./learn/index.js"))),
      button(t("records"), () => app.open(import("./records/index.js"))),
      app.config.standalone && button(t("builder"), () => app.open(import("./builder/index.js"))),
      button(t("settings"), () => app.open(import("./settings/index.js"))),
    ),
  );
  return { node };
}
