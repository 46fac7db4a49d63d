// The interface settings: their defaults, what each may hold, and how they are saved.
import { Listeners } from "../base/lifetime.js";
import { isText } from "./documents.js";

/** @typedef {import("../engine/types.js").Action | "pause" | "restart" | "undo" | "redo" | "hint"} Command */
/** @typedef {Partial<Record<Command, string[]>>} Bindings */

/** @template T @typedef {{ initial: T, accepts: (value: unknown) => boolean }} Field */

/** @param {boolean} initial @returns {Field<boolean>} */
const flag = (initial) => ({ initial, accepts: (value) => typeof value === "boolean" });

/** @param {number} initial @param {number} min @param {number} max */
const range = (initial, min, max) => ({
  initial,
  min,
  max,
  accepts: (/** @type {unknown} */ value) =>
    Number.isInteger(value) && min <= Number(value) && Number(value) <= max,
});

/** The first value is the default. @template {(string | number)[]} T @param {T} values */
const choice = (...values) => ({
  initial: /** @type {T[number]} */ (values[0]),
  values,
  accepts: (/** @type {unknown} */ value) => values.includes(/** @type {T[number]} */ (value)),
});

/** @template T @param {T} initial @param {(entry: unknown) => boolean} acceptsEntry @returns {Field<T>} */
const table = (initial, acceptsEntry) => ({
  initial,
  accepts: (value) => value?.constructor === Object && Object.values(value).every(acceptsEntry),
});

/** Only what the player has changed: each rule set has its own defaults. */
const bindings = () =>
  table(/** @type {Bindings} */ ({}), (codes) => Array.isArray(codes) && codes.every(isText));

const checklist = () => table(/** @type {Record<string, boolean>} */ ({}), (done) => done === true);

export const FIELDS = {
  language: choice("auto", "en", "zh-CN"),
  theme: choice("auto", "dark", "light"),

  mode: choice("marathon", "sprint", "ultra", "dig", "survival", "daily", "versus", "classic", "practice"),
  rules: choice("modern", "all-spin", "retro", "master"),
  startLevel: range(1, 1, 15),
  retroLevel: range(0, 0, 19),
  marathonLines: choice(150, "endless"),
  sprintLines: choice(40, 20, 100),
  digRows: choice(10, 18, 100),
  trainer: choice("off", "show", "retry"),
  /** What a finesse fault does in a sprint. */
  onFault: choice("off", "alert", "restart"),
  /** A level of the bot, a bot that follows the player's own, or a second player. */
  opponent: choice(1, 2, 3, 4, 5, 6, "adaptive", "person"),
  /** In pieces a second. */
  botSpeed: choice("auto", 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4),
  firstTo: range(2, 1, 7),

  das: range(167, 0, 500),
  arr: range(33, 0, 200),
  softDrop: range(20, 1, 40),
  instantSoftDrop: flag(false),
  dasCut: range(0, 0, 300),
  keepCharge: flag(true),
  safeLock: range(100, 0, 300),
  initialHold: flag(false),
  initialRotation: flag(false),

  lockDelay: choice("auto", 500, 1000, 1500),
  previews: range(5, 0, 5),
  kicks: choice("srs", "srs+"),
  flips: flag(true),
  ghost: flag(true),
  centreMarker: flag(false),
  ghostStrength: range(100, 20, 200),
  grid: choice("dots", "lines", "none"),
  boardSize: range(100, 50, 100),
  /** Speed figures and training advice in every mode. */
  details: flag(false),
  /** The daily routine's minutes; 0 until one has been chosen. */
  routine: choice(0, 5, 10, 20),
  /** The figures beside the well that the player does without. */
  hiddenFigures: checklist(),

  skin: choice("glaze", "flat", "console", "patterned", "own"),
  effects: flag(true),
  effectsVolume: range(60, 0, 100),
  music: flag(false),
  musicVolume: range(40, 0, 100),
  muted: flag(false),

  touch: choice("gestures", "buttons"),
  /** How far the piece moves, in per cent of how far the finger does. */
  sensitivity: range(100, 50, 200),
  vibration: flag(true),
  mirrorButtons: flag(false),
  buttonSize: range(100, 80, 140),
  /** Where the player has moved buttons to, by orientation and command. */
  buttonPlaces: table(
    /** @type {Record<string, [x: number, y: number]>} */ ({}),
    (place) => Array.isArray(place) && place.length === 2 && place.every(Number.isFinite),
  ),
  /** The lessons that have been finished or skipped. */
  taught: checklist(),
  /** The Learn puzzles that have been solved. */
  solved: checklist(),

  modernKeys: bindings(),
  classicKeys: bindings(),
  player1Keys: bindings(),
  player2Keys: bindings(),
  modernPad: bindings(),
  classicPad: bindings(),
  /** What is printed on a key, by code, where the player's layout has shown it. */
  keyLabels: table(/** @type {Record<string, string>} */ ({}), isText),
};

/** @typedef {{ [Name in keyof typeof FIELDS]: (typeof FIELDS)[Name]["initial"] }} Values */

/** @typedef {{ [Name in keyof Values]: Values[Name] extends object ? Name : never }[keyof Values]} TableName */

/** One bad value falls back alone. @param {Record<string, unknown> | null} stored @returns {Values} */
export function withDefaults(stored) {
  const entries = Object.entries(FIELDS).map(([name, { initial, accepts }]) => [
    name,
    accepts(stored?.[name]) ? stored?.[name] : initial,
  ]);
  return Object.fromEntries(entries);
}

/** These are not choices but things learnt, so two profiles' add up. */
export const LEARNT = /** @type {const} */ (["solved", "taught", "keyLabels"]);

/** Only the values that have been changed, so that defaults stay defaults. @type {import("./documents.js").Local} */
export const SETTINGS = {
  name: "settings",
  version: 1,
  label: ["Settings", "设置"],
  carries: (name, value) => Object.hasOwn(FIELDS, name) && Reflect.get(FIELDS, name).accepts(value),
  merge(ours, theirs, prefersTheirs) {
    const merged = { ...(prefersTheirs ? theirs : ours) };
    for (const name of LEARNT)
      if (ours[name] ?? theirs[name]) merged[name] = { ...theirs[name], ...ours[name] };
    return merged;
  },
  migrate: (old) => old.settings,
};

/** The player's own strip of tiles, as a PNG in base64 under the id "png". @type {import("./documents.js").Collection<string>} */
export const SKIN = {
  name: "skin",
  version: 2,
  label: ["Your image", "自定义图片"],
  accepts: isText,
  merge: (ours, theirs, prefersTheirs) => (prefersTheirs ? theirs : ours),
  migrate: ({ skin }) => (skin ? [["png", skin.png]] : []),
};

export class Settings {
  /** The names of those that the player has changed in this element. @type {Set<string>} */
  changedHere = new Set();
  /** @type {Listeners<[isFromElsewhere: boolean]>} */
  listeners = new Listeners();
  #store;
  #database;

  /** @param {import("./store.js").Store} store @param {import("./database.js").Database} database @param {AbortSignal} signal until which it follows other tabs */
  constructor(store, database, signal) {
    this.#store = store;
    this.#database = database;
    this.values = withDefaults(store.read(SETTINGS));
    store.watch(SETTINGS, signal, () => this.reread(true));
    database.watch(SKIN, signal, () => this.values.skin === "own" && this.reread(true));
  }

  /** @param {boolean} isFromElsewhere */
  reread(isFromElsewhere) {
    this.values = withDefaults(this.#store.read(SETTINGS));
    this.listeners.tell(isFromElsewhere);
  }

  /** Undefined restores a default. @param {Partial<Values>} changes */
  change(changes) {
    for (const name of Object.keys(changes)) this.changedHere.add(name);
    this.#store.update(SETTINGS, () => changes);
    this.reread(false);
  }

  /**
   * Changes one entry of a table, such as one action's keys, and leaves the rest as they are stored now.
   * @template {TableName} Name
   * @param {Name} name
   * @param {string} key
   * @param {(stored: Values[Name][keyof Values[Name]] | undefined) => unknown} changed
   */
  edit(name, key, changed) {
    const table = /** @type {Record<string, any>} */ (withDefaults(this.#store.read(SETTINGS))[name]);
    this.change({ [name]: { ...table, [key]: changed(table[key]) } });
  }

  get ownSkin() {
    return this.#database.held(SKIN).get("png");
  }

  /** @param {string} png */
  useOwnSkin(png) {
    this.#database.put(SKIN, "png", png);
    this.change({ skin: "own" });
  }
}
