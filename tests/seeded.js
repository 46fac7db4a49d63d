/** Numbers from 0 up to 1, the same for the same seed. */
export const seeded = (/** @type {number} */ seed) => () =>
  (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/** Whole numbers below a limit, and items of a list, from one seeded stream. */
export function dice(/** @type {number} */ seed) {
  const next = seeded(seed);
  const below = (/** @type {number} */ limit) => Math.floor(next() * limit);
  return { below, pick: (/** @type {any[]} */ list) => list[below(list.length)] };
}
