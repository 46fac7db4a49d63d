// What the front end knows of each mode: the options it passes on, and the figures it shows.
import { translator } from "../base/text.js";
import { VIEW_TEXT } from "../view/text.js";
import { FIGURES } from "./figures.js";

/** @typedef {import("../store/settings.js").Values} Values */
/** @typedef {import("../engine/types.js").Options} Options */
/** @typedef {import("../engine/frame.js").Frame} Frame */
/** @typedef {Values["mode"]} Mode */
/** @typedef {keyof typeof FIGURES} FigureName */

const DAY_MS = 86400000;

/**
 * @typedef {object} ModeInfo
 * @property {FigureName[]} figures the first is the one that matters most
 * @property {"score" | "time" | "lines"} [rank] what its records go by
 * @property {("startLevel" | "marathonLines" | "sprintLines" | "digRows" | "trainer" | "opponent" | "firstTo")[]} [choices] settings offered with it
 * @property {(settings: Values) => Options} [options]
 * @property {boolean} [noCountdown]
 */

/** @type {Record<Mode, ModeInfo>} */
export const MODES = {
  marathon: {
    figures: ["score", "level", "lines", "time"],
    rank: "score",
    choices: ["startLevel", "marathonLines"],
    options: ({ startLevel, marathonLines }) => ({
      level: startLevel,
      lines: marathonLines === "endless" ? Infinity : marathonLines,
    }),
  },
  sprint: {
    figures: ["stopwatch", "linesLeft", "pieces"],
    rank: "time",
    choices: ["sprintLines"],
    options: ({ sprintLines }) => ({ lines: sprintLines }),
  },
  ultra: { figures: ["score", "timeLeft", "lines"], rank: "score" },
  dig: {
    figures: ["stopwatch", "linesLeft", "pieces"],
    rank: "time",
    choices: ["digRows"],
    options: ({ digRows }) => ({ lines: digRows }),
  },
  survival: { figures: ["lines", "stage", "riseIn", "time"], rank: "lines" },
  daily: {
    figures: ["stopwatch", "linesLeft", "pieces"],
    rank: "time",
    options: () => ({ mode: "sprint", daily: Math.floor(Date.now() / DAY_MS) }),
  },
  versus: { figures: ["attack", "time"], choices: ["opponent", "firstTo"] },
  classic: { figures: ["score", "speed", "lines", "time"], rank: "score", noCountdown: true },
  practice: { figures: ["score", "lines", "pieces", "time"], choices: ["trainer"], noCountdown: true },
};

/** @param {import("../engine/types.js").State} state @returns {Mode} */
export const modeOf = (state) => (state.daily === null ? state.mode : "daily");

/** @param {number} day since 1970 */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @param {Values} settings @returns {import("../engine/types.js").Handling} */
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
  if (mode === "classic") return figures;
  return finesse ? [...figures, "pps", "apm", "kpp", "faults"] : [...figures, "pps", "apm"];
}

/**
 * @param {FigureName[]} figures
 * @param {Frame} frame
 * @param {Values} settings
 * @param {{ language: import("../base/text.js").Language, skin: (classic: boolean) => import("../view/skins.js").Skin }} appearance
 * @returns {import("../view/stage.js").Scene}
 */
export function sceneOf(figures, { classic, holdEnabled, nextCount }, settings, appearance) {
  const { language } = appearance;
  const t = translator(VIEW_TEXT, language);
  return {
    language,
    classic,
    skin: appearance.skin(classic),
    effects: settings.effects,
    rows: classic ? 20 : 22,
    previews: nextCount,
    hold: holdEnabled && !classic,
    ghost: settings.ghost,
    centreMarker: settings.centreMarker && !classic,
    stats: figures.map((name) => ({ name, label: t(name), ...FIGURES[name] })),
  };
}
