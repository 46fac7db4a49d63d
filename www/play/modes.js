// What the front end knows of each mode: the options it passes on, and the stats it shows.
import { inLanguage } from "../base/text.js";
import { statNamed } from "./stats.js";
import { ruleSetNamed } from "./rule-sets.js";

/** @typedef {import("../store/settings.js").Values} Values */
/** @typedef {import("../engine/types.js").Options} Options */
/** @typedef {import("../engine/frame.js").Frame} Frame */
/** @typedef {Values["mode"]} Mode */
/** @typedef {keyof typeof import("./stats.js").STATS} StatName */
/** @typedef {import("./rule-sets.js").RuleSet} RuleSet */

const DAY_MS = 86400000;
/** Before a new game. */
export const COUNTDOWN_MS = 1350;

/**
 * @typedef {object} ModeInfo
 * @property {StatName[]} stats the first is the result
 * @property {StatName[]} [details] more, for a player who has asked
 * @property {StatName} [lead] the one to read at speed, if not the first
 * @property {"classic"} [rules] in place of the option
 * @property {("startLevel" | "marathonLines" | "sprintLines" | "digRows" | "trainer" | "opponent" | "botSpeed" | "firstTo")[]} [choices] settings offered with it
 * @property {(settings: Values) => Options} [options]
 * @property {boolean} [isAboutSpeed]
 * @property {boolean} [noCountdown]
 * @property {string} [screen] that plays it, if not the usual one
 */

/** @type {Record<Mode, ModeInfo>} */
export const MODES = {
  marathon: {
    stats: ["score", "level", "lines"],
    details: ["time"],
    choices: ["startLevel", "marathonLines"],
    options: ({ startLevel, marathonLines }) => ({
      level: startLevel,
      lines: marathonLines === "endless" ? Infinity : marathonLines,
    }),
  },
  sprint: {
    stats: ["stopwatch", "linesLeft", "pieces"],
    lead: "linesLeft",
    isAboutSpeed: true,
    choices: ["sprintLines"],
    options: ({ sprintLines }) => ({ lines: sprintLines }),
  },
  ultra: { stats: ["score", "timeLeft", "lines"], lead: "timeLeft" },
  dig: {
    stats: ["stopwatch", "linesLeft", "pieces"],
    lead: "linesLeft",
    isAboutSpeed: true,
    choices: ["digRows"],
    options: ({ digRows }) => ({ lines: digRows }),
  },
  survival: { stats: ["lines", "stage", "riseIn", "time"] },
  daily: {
    stats: ["stopwatch", "linesLeft", "pieces"],
    lead: "linesLeft",
    isAboutSpeed: true,
    options: () => ({ mode: "sprint", daily: today() }),
  },
  versus: { screen: "versus", stats: ["attack", "time"], choices: ["opponent", "botSpeed", "firstTo"] },
  classic: { stats: ["score", "speed", "lines", "time"], rules: "classic", noCountdown: true },
  practice: { stats: ["score", "lines", "pieces", "time"], choices: ["trainer"], noCountdown: true },
};

/** @param {import("../engine/types.js").State} state @returns {Mode} */
export const modeOf = (state) => (state.daily === null ? state.mode : "daily");

/** @param {Mode} mode @param {string} [name] the option `rules` */
export function rulesOf(mode, name) {
  const rules = ruleSetNamed(MODES[mode].rules ?? name);
  return (mode === "practice" && rules.practice) || rules;
}

/** @param {unknown} word @returns {word is Mode} */
export const isMode = (word) => Object.hasOwn(MODES, String(word));

/** The day of a time, as dailies count it. */
export const today = (time = Date.now()) => Math.floor(time / DAY_MS);

/** @param {number} day since 1970 */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @param {Values} settings @returns {Required<import("../engine/types.js").Handling>} */
export function handlingOf(settings) {
  const { das, arr, dasCut, keepCharge, safeLock, initialHold, initialRotation } = settings;
  const softDrop = settings.instantSoftDrop ? Infinity : settings.softDrop;
  return { das, arr, softDrop, dasCut, keepCharge, safeLock, initialHold, initialRotation };
}

/** @param {Mode} mode @param {Values} settings @param {string} [rules] @returns {Options} */
export function optionsOf(mode, settings, rules) {
  const { previews, kicks, lockDelay } = settings;
  return {
    mode,
    rules,
    previews,
    kicks,
    handling: handlingOf(settings),
    ...(lockDelay !== "auto" && { lockDelay }),
    ...MODES[mode].options?.(settings),
    ...rulesOf(mode, rules).options?.(settings),
  };
}

/** @type {StatName[]} */
const RATES = ["pps", "apm", "kpp", "faults"];

/** @param {{ page: { lacksFlips?: boolean }, settings: { values: Values } }} context */
export const allowsFlips = ({ page, settings }) => !page.lacksFlips && settings.values.flips;

/** Speed figures and advice appear where the mode is about them, or once asked for. @param {{ settings: { values: Values } }} viewer @param {Mode} mode */
export const showsDetails = ({ settings: { values } }, mode) =>
  values.details || Boolean(MODES[mode].isAboutSpeed) || (mode === "practice" && values.trainer !== "off");

/**
 * @param {{ settings: { values: Values }, devices: { usesGestures: boolean } }} viewer
 * @param {Mode} mode
 * @param {RuleSet} rules
 * @param {boolean} [finesse] whether keys were counted; gestures have none
 */
export function statsOf(viewer, mode, rules, finesse = !viewer.devices.usesGestures) {
  const { stats, details = [] } = MODES[mode];
  const isDetailed = showsDetails(viewer, mode);
  const rates = RATES.slice(0, rules.showsRates ? (finesse ? 4 : 2) : 0);
  const usual = [...stats, ...(isDetailed ? [...details, ...rates] : [])].map(statNamed);
  const all = rules.stats?.(usual, isDetailed) ?? usual;
  return all.map((stat) => ({ ...stat, isLead: stat.name === (MODES[mode].lead ?? all[0].name) }));
}

/**
 * @param {{ settings: { values: Values }, look: import("../view/look.js").Look }} viewer
 * @param {import("./rule-sets.js").RuleSet} rules
 * @param {Frame} frame
 * @param {import("./stats.js").Stat[]} stats
 * @returns {import("../view/stage.js").Scene}
 */
export function sceneOf({ settings: { values }, look }, rules, { holdEnabled, nextCount }, stats = []) {
  return {
    ...rules.scene,
    language: look.language,
    skin: look.skin(rules),
    effects: values.effects,
    previews: nextCount,
    hold: rules.scene.hold && holdEnabled,
    ghost: values.ghost,
    ghostStrength: values.ghostStrength,
    grid: values.grid,
    boardSize: values.boardSize,
    centreMarker: rules.scene.centreMarker && values.centreMarker,
    stats: [
      ...stats.filter(({ isLead }) => isLead),
      ...stats.filter(({ isLead, name }) => !isLead && !values.hiddenFigures[name]),
    ].map((stat) => ({ ...stat, label: inLanguage(stat.label, look.language) })),
  };
}
