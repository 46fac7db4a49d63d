// What the front end knows of each mode: the options it passes on, and the figures it shows.
import { formatTime, translator } from "../base/text.js";
import { VIEW_TEXT } from "../view/text.js";

/** @typedef {import("../store/settings.js").Values} Values */
/** @typedef {import("../engine/types.js").Options} Options */
/** @typedef {import("../engine/types.js").Frame} Frame */
/** @typedef {Values["mode"]} Mode */

/** @satisfies {Record<string, Pick<import("../view/stats.js").Stat, "read" | "format">>} */
const FIGURES = {
  score: { read: (frame) => frame.score },
  level: { read: (frame) => frame.level },
  speed: { read: (frame) => frame.level },
  lines: { read: (frame) => frame.lines },
  pieces: { read: (frame) => frame.pieces },
  time: {
    read: (frame) => Math.floor(frame.time / 1000),
    format: (seconds) => formatTime(seconds * 1000, 0),
  },
};

/**
 * @typedef {object} ModeInfo
 * @property {(keyof typeof FIGURES)[]} figures the first is the one that matters most
 * @property {(settings: Values) => Options} [options]
 * @property {boolean} [noCountdown]
 */

/** @type {Record<Mode, ModeInfo>} */
export const MODES = {
  marathon: {
    figures: ["score", "level", "lines", "time"],
    options: ({ startLevel, marathonLines }) => ({
      level: startLevel,
      lines: marathonLines === "endless" ? Infinity : marathonLines,
    }),
  },
  classic: { figures: ["score", "speed", "lines", "time"], noCountdown: true },
  practice: { figures: ["score", "lines", "pieces", "time"], noCountdown: true },
};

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

/**
 * @param {Mode} mode
 * @param {Frame} frame
 * @param {Values} settings
 * @param {{ language: import("../base/text.js").Language, skin: (classic: boolean) => import("../view/skins.js").Skin }} appearance
 * @returns {import("../view/stage.js").Scene}
 */
export function sceneOf(mode, { classic, holdEnabled, nextCount }, settings, appearance) {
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
    stats: MODES[mode].figures.map((name) => ({ name, label: () => t(name), ...FIGURES[name] })),
  };
}
