/** Numbers from 0 up to 1, the same for the same seed. */
export const seeded = (/** @type {number} */ seed) => () =>
  (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/** Whole numbers below a limit, and items of a list, from one seeded stream. */
export function dice(/** @type {number} */ seed) {
  const next = seeded(seed);
  const below = (/** @type {number} */ limit) => Math.floor(next() * limit);
  return { below, pick: (/** @type {any[]} */ list) => list[below(list.length)] };
}

/** @type {unknown[]} */
const ODD_VALUES = [
  null,
  true,
  -1,
  1.5,
  1e300,
  "",
  "7",
  [],
  [[]],
  [null],
  {},
  { left: 1 },
  { constructor: null },
  { valueOf: 0, toString: 0 },
];
const LETTERS = [...'{}[]",:0-e\\ 方', "", "null"];

/** The text with a letter changed, cut short, or with odd values under some of these names. @param {string} text @param {string[]} names */
export function* damaged(text, names, rounds = 1000) {
  const { below, pick } = dice(1);
  for (let round = 0; round < rounds; round++) {
    const place = below(text.length);
    yield text.slice(0, place) + pick(LETTERS) + text.slice(place + 1);
    yield text.slice(0, place);
    yield JSON.stringify({
      ...JSON.parse(text),
      [pick(names)]: pick(ODD_VALUES),
      [pick(names)]: pick(ODD_VALUES),
    });
  }
}
