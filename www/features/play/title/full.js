// What the title shows once a player has looked further, or has a game to go back to.
import { h } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { inLanguage } from "../../../base/text.js";
import { rulesFor } from "../../../engine/index.js";
import { COUNTDOWN_MS, MODES, rulesOf } from "../../../play/modes.js";
import "../../../play/more-rule-sets/index.js";
import { FIELDS } from "../../../store/settings.js";
import { ask } from "../../../ui/question.js";
import { wordsOf } from "../../../ui/text.js";
import { button, labelled, link, primary, select } from "../../../ui/widgets.js";
import { continueSaved, describeSaved, kindOf } from "../saves.js";
import { FULL_TEXT } from "./text.js";

export { nameSavedGames } from "../saves.js";
export { classicTitle } from "./classic.js";

/** @import { ModeInfo } from "../../../play/modes.js" */
/** @import { Title } from "./index.js" */

/** For the saved games that are not known by their mode. @type {Map<unknown, keyof typeof FULL_TEXT>} */
const CONTINUE_WORDS = new Map([
  ["race", "continueRace"],
  ["puzzle", "continuePuzzle"],
  ["drill", "continueDrill"],
]);

/** A setting that shapes the mode's game. @param {Title} title @param {NonNullable<ModeInfo["choices"]>[number] | "retroLevel"} name */
function choiceOf(title, name) {
  const t = wordsOf(title.context, FULL_TEXT);
  const { settings } = title.context;
  const field = FIELDS[name];
  const isLevel = "max" in field;
  const values = isLevel
    ? Array.from({ length: field.max - field.min + 1 }, (_, index) => index + field.min)
    : [...field.values];
  const unit = name === "opponent" ? "botLevel" : name === "botSpeed" ? "perSecond" : "nLines";
  const node = select(
    values,
    (value) => (typeof value === "string" ? t(value) : isLevel ? String(value) : t(unit, value)),
    settings.values[name],
    (value) => {
      settings.change({ [name]: value });
      title.refresh();
    },
  );
  node.disabled = name === "botSpeed" && typeof settings.values.opponent === "string";
  const isLength = name === "marathonLines" || name === "sprintLines" || name === "digRows";
  return labelled(t(isLength ? "length" : name === "retroLevel" ? "startLevel" : name), node);
}

/** What the chosen mode is, and its settings. @param {Title} title */
export function termsOf(title) {
  const { context, mode } = title;
  const { about, choices = MODES[mode].choices ?? [] } = rulesOf(mode, title.ruleName);
  const usual = mode === "marathon" ? title.t("marathonAbout") : wordsOf(context, FULL_TEXT)(`${mode}About`);
  return [
    h("p", "about", about ? inLanguage(about, context.look.language) : usual),
    h("div", "choices", ...choices.map((name) => choiceOf(title, name))),
  ];
}

/** @param {Title} title */
export function rulesPicker(title) {
  const picker = select(rulesFor(title.mode), title.t, title.ruleName, (rules) => title.choose({ rules }));
  picker.setAttribute("aria-label", title.t("rules"));
  return picker.length > 1 && picker;
}

/** @param {Title} title */
export const builderLink = ({ context }) =>
  context.page.standalone &&
  link(context, wordsOf(context, FULL_TEXT)("builder"), "builder", {}, { name: "builder" });

/** Each mode keeps one unfinished game, so a new one replaces it, if the player agrees. @param {Title} title */
function launch(title) {
  const { context, mode, ruleName } = title;
  const t = wordsOf(context, FULL_TEXT);
  const saved = context.games
    .list()
    .find(
      ({ kind = mode, route }) =>
        kind === mode && !route.params.from && (route.params.rules ?? "modern") === ruleName,
    );
  if (!saved) return title.start(COUNTDOWN_MS);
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

/** The way back into an unfinished game, and then Play. Nothing if there is no such game. @param {Title} title @param {string} label */
export function continuing(title, label) {
  const { context, mode } = title;
  const t = wordsOf(context, FULL_TEXT);
  const all = context.games.list();
  const saved = all.find(({ kind }) => kind === mode) ?? all[0];
  if (!saved) return undefined;
  const words = CONTINUE_WORDS.get(saved.kind) ?? "continue";
  const onward = primary(t(words, kindOf(context, saved)), () => continueSaved(context, saved));
  const attributes = { class: "icon", "aria-label": t("unfinished"), title: t("unfinished") };
  const others = link(context, icon("list"), "unfinished", {}, attributes);
  return [h("div", "onward", onward, others), button(label, () => launch(title))];
}
