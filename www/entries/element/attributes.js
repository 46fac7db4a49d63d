import { notOneOf, refusal } from "../../engine/errors.js";
import { MODES, today } from "../../play/modes.js";
import { RULES, WRONG_RULES, rulesFor } from "../../engine/tables.js";

/** @import { Config } from "../../shell/shell.js" */

const OFF = /^(false|off|no)$/i;
const NEEDS_PRACTICE = {
  code: "needs-practice",
  english: '{0} plays under practice rules, so it cannot go with mode="{1}"',
};
const TITLE = { name: "title", params: {} };

/**
 * @template {string} Word
 * @param {string} name
 * @param {string | undefined} value
 * @param {readonly Word[]} words
 */
function oneOf(name, value, words) {
  const word = words.find((candidate) => candidate === value?.toLowerCase());
  if (value && !word) throw notOneOf(name, words, value);
  return word;
}

/** Reads the attributes once. The engine judges their game options. @param {HTMLElement} element */
export function readConfig(element) {
  const read = (/** @type {string} */ name) => element.getAttribute(name)?.trim() || undefined;
  const [seed, board, queue, hold, goal, fumen, replay] = [
    "seed",
    "board",
    "queue",
    "hold",
    "goal",
    "fumen",
    "replay",
  ].map(read);
  const options = {
    ...(seed && { seed: Number(seed) }),
    ...(board && { board }),
    ...(queue && { queue }),
    ...(goal && { goal }),
    ...(hold && { hold: OFF.test(hold) ? /** @type {const} */ (false) : hold }),
  };
  /** @type {Config} */
  const config = {
    page: {
      standalone: element.hasAttribute("standalone"),
      isHome: "home" in element.dataset,
      options,
      fumen,
      fumenPage: read("page"),
      drill: read("drill"),
      lacksFlips: OFF.test(read("flips") ?? ""),
      relay: read("relay"),
    },
    look: { language: element.getAttribute("lang") },
    opening: [TITLE],
    cutShort: (games) => cutShortIn(games, config.page),
  };
  try {
    const theme = oneOf("theme", read("theme"), ["auto", "dark", "light"]);
    config.look.theme = theme === "auto" ? undefined : theme;
    const modes = /** @type {import("../../play/modes.js").Mode[]} */ (Object.keys(MODES));
    const mode = (config.page.mode = oneOf("mode", read("mode"), modes));
    const rules = (config.page.rules = oneOf("rules", read("rules"), RULES));
    if (mode && rules && !rulesFor(mode).includes(rules)) throw refusal(WRONG_RULES, ["rules", rules, mode]);
    if (fumen && mode && mode !== "practice") throw refusal(NEEDS_PRACTICE, ["fumen", mode]);
    config.opening = openingOf(config.page, replay);
  } catch (error) {
    config.error = /** @type {Error} */ (error);
  }
  return config;
}

/** @param {Config["page"]} page @param {string | undefined} replay @returns {Config["opening"]} */
function openingOf({ standalone, mode, fumen, drill, options: { board, goal, queue } }, replay) {
  if (drill || /[*[;]/.test(String(queue))) return [{ name: "drill", params: {} }];
  if (fumen || (goal && mode === "practice") || (!mode && (board || goal)))
    return [{ name: "diagram", params: {} }];
  if (replay) return [...(standalone ? [TITLE] : []), { name: "replay", params: { replay } }];
  return [TITLE];
}

/**
 * A game that was cut short, and not left for the menu, is where the player was.
 * @param {import("../../store/saved-games.js").SavedGames} games
 * @param {Config["page"]} page
 */
function cutShortIn(games, { mode, rules }) {
  const [saved] = games.list();
  if (
    !saved ||
    saved.parked ||
    // Whoever comes back on another day has come for that day's daily.
    (saved.kind === "daily" && today(saved.savedAt) !== today()) ||
    (mode && mode !== saved.kind) ||
    (rules && rules !== saved.route.params.rules)
  )
    return undefined;
  return { ...saved.route, params: { ...saved.route.params, saved: { id: saved.id } } };
}
