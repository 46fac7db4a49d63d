// What the front end knows of each mode: the options it passes on, and the figures it shows.
import { translator } from "../base/text.js";
import { VIEW_TEXT } from "../view/text.js";
import { FIGURES } from "./figures.js";
import { RULE_SETS } from "./rule-sets.js";

/** @typedef {import("../store/settings.js").Values} Values */
/** @typedef {import("../engine/types.js").Options} Options */
/** @typedef {import("../engine/frame.js").Frame} Frame */
/** @typedef {Values["mode"]} Mode */
/** @typedef {keyof typeof FIGURES} FigureName */

const DAY_MS = 86400000;

/**
 * @typedef {object} ModeInfo
 * @property {FigureName[]} figures the first is the one that matters most
 * @property {import("./rule-sets.js").Rules} [rules] Modern by default
 * @property {("startLevel" | "marathonLines" | "sprintLines" | "digRows" | "trainer" | "opponent" | "botSpeed" | "firstTo")[]} [choices] settings offered with it
 * @property {(settings: Values) => Options} [options]
 * @property {boolean} [noCountdown]
 * @property {string} [screen] that plays it, if not the usual one
 */

/** @type {Record<Mode, ModeInfo>} */
export const MODES = {
  marathon: {
    figures: ["score", "level", "lines", "time"],
    choices: ["startLevel", "marathonLines"],
    options: ({ startLevel, marathonLines }) => ({
      level: startLevel,
      lines: marathonLines === "endless" ? Infinity : marathonLines,
    }),
  },
  sprint: {
    figures: ["stopwatch", "linesLeft", "pieces"],
    choices: ["sprintLines"],
    options: ({ sprintLines }) => ({ lines: sprintLines }),
  },
  ultra: { figures: ["score", "timeLeft", "lines"] },
  dig: {
    figures: ["stopwatch", "linesLeft", "pieces"],
    choices: ["digRows"],
    options: ({ digRows }) => ({ lines: digRows }),
  },
  survival: { figures: ["lines", "stage", "riseIn", "time"] },
  daily: {
    figures: ["stopwatch", "linesLeft", "pieces"],
    options: () => ({ mode: "sprint", daily: Math.floor(Date.now() / DAY_MS) }),
  },
  versus: { screen: "versus", figures: ["attack", "time"], choices: ["opponent", "botSpeed", "firstTo"] },
  classic: { figures: ["score", "speed", "lines", "time"], rules: "classic", noCountdown: true },
  practice: { figures: ["score", "lines", "pieces", "time"], choices: ["trainer"], noCountdown: true },
};

/** @param {import("../engine/types.js").State} state @returns {Mode} */
export const modeOf = (state) => (state.daily === null ? state.mode : "daily");

/** @param {Mode} mode */
export const rulesOf = (mode) => RULE_SETS[MODES[mode].rules ?? "modern"];

/** @param {unknown} word @returns {word is Mode} */
export const isMode = (word) => Object.hasOwn(MODES, String(word));

/** @param {number} day since 1970 */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @param {Values} settings @returns {Required<import("../engine/types.js").Handling>} */
export function handlingOf({ das, arr, softDrop, instantSoftDrop, dasCut, keepCharge, safeLock }) {
  return { das, arr, softDrop: instantSoftDrop ? Infinity : softDrop, dasCut, keepCharge, safeLock };
}

/** @param {Mode} mode @param {Values} settings @returns {Options} */
export function optionsOf(mode, settings) {
  const { previews, kicks, lockDelay } = settings;
  return {
    mode,
    previews,
    kicks,
    handling: handlingOf(settings),
    ...(lockDelay !== "auto" && { lockDelay }),
    ...MODES[mode].options?.(settings),
  };
}

/** @param {Mode} mode @param {boolean} finesse whether keys were counted; gestures have none @returns {FigureName[]} */
export function figuresOf(mode, finesse) {
  const { figures } = MODES[mode];
  if (!rulesOf(mode).showsRates) return figures;
  return finesse ? [...figures, "pps", "apm", "kpp", "faults"] : [...figures, "pps", "apm"];
}

/**
 * @param {{ settings: { values: Values }, look: import("../view/look.js").Look }} viewer
 * @param {import("./rule-sets.js").RuleSet} rules
 * @param {Frame} frame
 * @param {FigureName[]} figures
 * @returns {import("../view/stage.js").Scene}
 */
export function sceneOf({ settings: { values }, look }, rules, { holdEnabled, nextCount }, figures = []) {
  const t = translator(VIEW_TEXT, look.language);
  return {
    ...rules.scene,
    language: look.language,
    skin: look.skin(rules.look),
    effects: values.effects,
    previews: nextCount,
    hold: rules.scene.hold && holdEnabled,
    ghost: values.ghost,
    centreMarker: rules.scene.centreMarker && values.centreMarker,
    stats: figures.map((name) => ({ name, label: t(name), ...FIGURES[name] })),
  };
}
