// The interface settings: their defaults, what each may hold, and how they are saved.

const VERSION = 1;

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

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @param {Bindings} initial */
const bindings = (initial) => table(initial, (codes) => Array.isArray(codes) && codes.every(isText));

const checklist = () => table(/** @type {Record<string, boolean>} */ ({}), (done) => done === true);

export const FIELDS = {
  language: choice("auto", "en", "zh-CN"),
  theme: choice("auto", "dark", "light"),

  mode: choice("marathon", "sprint", "ultra", "dig", "survival", "daily", "versus", "classic", "practice"),
  startLevel: range(1, 1, 15),
  marathonLines: choice(150, "endless"),
  sprintLines: choice(40, 20, 100),
  digRows: choice(10, 18, 100),
  trainer: choice("off", "show", "retry"),
  /** A level of the bot, or a second player. */
  opponent: choice(1, 2, 3, 4, 5, 6, "person"),
  firstTo: range(2, 1, 7),

  das: range(167, 0, 500),
  arr: range(33, 0, 200),
  softDrop: range(20, 1, 40),
  instantSoftDrop: flag(false),
  dasCut: range(0, 0, 300),
  keepCharge: flag(true),
  safeLock: range(100, 0, 300),

  lockDelay: choice("auto", 500, 1000, 1500),
  previews: range(5, 0, 5),
  kicks: choice("srs", "srs+"),
  ghost: flag(true),
  centreMarker: flag(false),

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
  /** The touch lessons that have been shown. */
  taught: checklist(),
  /** The Learn puzzles that have been solved. */
  solved: checklist(),

  modernKeys: bindings({
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    softDrop: ["ArrowDown"],
    hardDrop: ["Space"],
    cw: ["ArrowUp", "KeyX"],
    ccw: ["KeyZ"],
    flip: ["KeyA"],
    hold: ["KeyC", "ShiftLeft", "ShiftRight"],
    pause: ["Escape", "KeyP"],
    restart: ["KeyR"],
    undo: ["Backspace", "KeyU"],
    redo: ["KeyY"],
    hint: ["KeyH"],
  }),
  classicKeys: bindings({
    left: ["KeyA", "ArrowLeft"],
    right: ["KeyD", "ArrowRight"],
    softDrop: ["KeyS", "ArrowDown"],
    ccw: ["KeyW", "ArrowUp"],
    hold: ["KeyJ"],
    pause: ["Space", "Escape", "KeyP"],
    restart: ["KeyR"],
  }),
  modernPad: bindings({
    left: ["b14", "a0-"],
    right: ["b15", "a0+"],
    softDrop: ["b13", "a1+"],
    hardDrop: ["b12"],
    cw: ["b1"],
    ccw: ["b0"],
    flip: ["b3"],
    hold: ["b4", "b5", "b2"],
    pause: ["b9"],
    restart: ["b8"],
    undo: ["b6"],
    redo: ["b7"],
    hint: ["b11"],
  }),
  classicPad: bindings({
    left: ["b14", "a0-"],
    right: ["b15", "a0+"],
    softDrop: ["b13", "a1+"],
    ccw: ["b0", "b1"],
    hold: ["b4", "b5", "b2"],
    pause: ["b9"],
    restart: ["b8"],
  }),
  /** What is printed on a key, by code, where the player's layout has shown it. */
  keyLabels: table(/** @type {Record<string, string>} */ ({}), isText),
};

/** @typedef {{ [Name in keyof typeof FIELDS]: (typeof FIELDS)[Name]["initial"] }} Values */

/** One bad value falls back alone. @param {Record<string, unknown> | null} saved @returns {Values} */
function withDefaults(saved) {
  const entries = Object.entries(FIELDS).map(([name, { initial, accepts }]) => {
    const value = saved?.[name];
    if (!accepts(value)) return [name, initial];
    return [name, typeof initial === "object" ? { ...initial, .../** @type {object} */ (value) } : value];
  });
  return Object.fromEntries(entries);
}

export class Settings {
  #store;
  #onChange;

  /** @param {import("./storage.js").Store} store @param {() => void} onChange */
  constructor(store, onChange) {
    this.#store = store;
    this.#onChange = onChange;
    this.values = withDefaults(store.read("settings", VERSION));
  }

  /** Saves on top of what is stored now, so that a change made in another tab is kept. @param {Partial<Values>} changes */
  change(changes) {
    const saved = { ...this.#store.read("settings", VERSION), ...changes };
    this.#store.write("settings", VERSION, saved);
    this.values = withDefaults(saved);
    this.#onChange();
  }

  /** @param {(keyof Values)[]} names */
  reset(names) {
    this.change(Object.fromEntries(names.map((name) => [name, undefined])));
  }
}
