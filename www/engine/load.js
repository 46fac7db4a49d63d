// The engine in use. A first game needs only part of it, and the whole takes that part's place once it has loaded.

/** @typedef {Pick<typeof import("../../build/whole/bindings.js"), "Game" | "Book" | "measureOf" | "shapeOf" | "scoreTable"> & Pick<typeof import("./pasted.js"), "replaysIn">} Bindings */

/** @type {Bindings | undefined} */
let bindings;

export const isLoaded = () => Boolean(bindings);
export const isWhole = () => Boolean(bindings?.scoreTable);

/** @param {object} loaded */
export function provide(loaded) {
  if (!isWhole()) bindings = /** @type {Bindings} */ (loaded);
}

export function engine() {
  if (!bindings) throw new Error("the engine is not loaded: await init() first");
  return bindings;
}
