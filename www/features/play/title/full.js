// What the title shows once a player has looked further, or has a game to go back to.
import { h } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { inLanguage } from "../../../base/text.js";
import { optionsOfGame, rulesFor } from "../../../engine/index.js";
import { partnerLabel, partnerName, partnerStyle, recordAgainst } from "../../../game/partners.js";
import { COUNTDOWN_MS, MODES, optionsOf, rulesOf, today } from "../../../play/modes.js";
import "../../../play/more-rule-sets/index.js";
import { FIELDS } from "../../../store/settings.js";
import { ask } from "../../../ui/question.js";
import { wordsOf } from "../../../ui/text.js";
import { button, labelled, link, primary, select } from "../../../ui/widgets.js";
import { continueSaved, dayOf, describeSaved, inspect, kindOf } from "../saves.js";
import { FULL_TEXT } from "./text.js";

export { nameSavedGames } from "../saves.js";
export { classicTitle } from "./classic.js";

/** @import { ModeInfo } from "../../../play/modes.js" */
/** @import { Saved } from "../../../store/saved-games.js" */
/** @import { Title } from "./index.js" */

/** A setting that shapes the mode's game. @param {Title} title @param {NonNullable<ModeInfo["choices"]>[number] | "retroLevel"} name */
function choiceOf(title, name) {
  const t = wordsOf(title.context, FULL_TEXT);
  const { settings } = title.context;
  const field = FIELDS[name];
  const isLevel = "max" in field;
  const values = isLevel
    ? Array.from({ length: field.max - field.min + 1 }, (_, index) => index + field.min)
    : [...field.values];
  const unit = name === "botSpeed" ? "perSecond" : "nLines";
  const nameOf = (/** @type {number} */ value) =>
    name === "opponent" ? partnerName(title.context, value) : isLevel ? String(value) : t(unit, value);
  const node = select(
    values,
    (value) => (typeof value === "string" ? t(value) : nameOf(value)),
    settings.values[name],
    (value) => {
      settings.change({ [name]: value });
      title.refresh();
    },
  );
  const isLength = name === "marathonLines" || name === "sprintLines" || name === "digRows";
  return labelled(t(isLength ? "length" : name === "retroLevel" ? "startLevel" : name), node);
}

/** What the chosen mode is, and its settings. @param {Title} title */
export function termsOf(title) {
  const { context, mode } = title;
  const { about, choices = MODES[mode].choices ?? [] } = rulesOf(mode, title.ruleName);
  const t = wordsOf(context, FULL_TEXT);
  const { details, botSpeed, opponent } = context.settings.values;
  const isShared = mode === "versus" && opponent === "person";
  const usual = mode === "marathon" ? title.t("marathonAbout") : t(isShared ? "personAbout" : `${mode}About`);
  const isOffered = (/** @type {string} */ name) =>
    name !== "botSpeed" || (typeof opponent === "number" && (details || botSpeed !== "auto"));
  const speed = botSpeed === "auto" ? undefined : botSpeed;
  const words =
    mode === "versus" && typeof opponent === "number"
      ? [
          partnerStyle(context, opponent),
          h("small", {}, partnerLabel(context, opponent, title.ruleName, speed)),
        ]
      : [
          about ? inLanguage(about, context.look.language) : usual,
          title.ruleName === "all-spin" && t("allSpinAbout"),
        ];
  return [
    h("p", "about", ...words),
    h("div", "choices", ...choices.filter(isOffered).map((name) => choiceOf(title, name))),
  ];
}

/** The record against the chosen partner, which follows in a moment. @param {Title} title */
export function recordOf({ context, mode }) {
  const [{ opponent }, node] = [context.settings.values, h("span")];
  if (mode === "versus" && typeof opponent === "number")
    recordAgainst(context, opponent).then(
      (words) => node.append(words),
      () => {},
    );
  return node;
}

/** @param {Title} title */
export function rulesPicker(title) {
  const t = wordsOf(title.context, FULL_TEXT);
  const names = [
    ...rulesFor(title.mode),
    ...(title.mode === "marathon" ? /** @type {const} */ (["classic"]) : []),
  ];
  const picker = select(names, t, title.ruleName, (name) =>
    title.choose(name === "classic" ? { mode: name } : { rules: name }),
  );
  // A group's label shows in the open list alone, where there is room for it.
  picker.append(
    ...[...picker.options].map((option, at) => h("optgroup", { label: t(`${names[at]}Like`) }, option)),
  );
  picker.selectedIndex = names.indexOf(title.ruleName);
  picker.setAttribute("aria-label", t("rules"));
  return names.length > 1 && picker;
}

/** @param {Title} title */
export const builderLink = ({ context }) =>
  context.page.standalone &&
  link(context, wordsOf(context, FULL_TEXT)("builder"), "builder", {}, { name: "builder" });

/** The unfinished game that the heading and its settings name. Yesterday's daily is not today's. @param {Title} title */
function savedFor({ context, mode, ruleName }) {
  return context.games.list().find((saved) => {
    const { kind = mode, route, more } = saved;
    const isSameGame = kind === mode && !route.params.from && (route.params.rules ?? "modern") === ruleName;
    const { values } = context.settings;
    if (!isSameGame) return false;
    if (mode === "versus") return more?.opponent === values.opponent && more?.firstTo === values.firstTo;
    if (mode === "daily") return dayOf(context, saved) === today();
    const wanted = { ...optionsOf(mode, values, ruleName), ...context.page.options };
    const played = inspect(context, saved, optionsOfGame) ?? wanted;
    return /** @type {const} */ (["level", "lines"]).every(
      (name) => (wanted[name] ?? played[name]) === played[name],
    );
  });
}

/** Each game keeps one unfinished copy, so a new one replaces it, if the player agrees. @param {Title} title @param {Saved} saved */
function askToReplace(title, saved) {
  const { context } = title;
  const t = wordsOf(context, FULL_TEXT);
  const replace = () => {
    context.games.discard(saved.id);
    title.start(COUNTDOWN_MS);
  };
  ask(title, {
    title: t("replaceTitle", kindOf(context, saved)),
    about: describeSaved(context, saved),
    keep: [t("keep"), () => continueSaved(context, saved)],
    lose: [t("lose"), replace],
    cancel: t("cancel"),
  });
}

/** Play, and the ways back into unfinished games, if there are any. The bright button is always the heading's game. @param {Title} title @param {string} label */
export function continuing(title, label) {
  const { context } = title;
  const t = wordsOf(context, FULL_TEXT);
  const own = savedFor(title);
  const saved = own ?? context.games.list()[0];
  if (!saved) return undefined;
  const words = h("span", {}, t("continue"), " ", h("small", {}, kindOf(context, saved)));
  const onward = () => continueSaved(context, saved);
  const buttons = own
    ? [primary(words, onward), button(t("anew"), () => askToReplace(title, own))]
    : [primary(label, () => title.start(COUNTDOWN_MS)), button(words, onward)];
  const attributes = { class: "icon", "aria-label": t("unfinished"), title: t("unfinished") };
  return [h("div", "onward", ...buttons, link(context, icon("list"), "unfinished", {}, attributes))];
}
