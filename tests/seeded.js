/** Numbers from 0 up to 1, the same for the same seed. */
export const seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/** Whole numbers below a limit, and items of a list, from one seeded stream. */
export function dice(seed) {
  const next = seeded(seed);
  const below = (limit) => Math.floor(next() * limit);
  return { below, pick: (list) => list[below(list.length)] };
}
