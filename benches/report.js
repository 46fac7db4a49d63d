/** Prints one figure. @param {string} name @param {string} value @param {{ target: string, met: boolean }} [budget] */
export function report(name, value, budget) {
  const verdict = budget ? `  [${budget.met ? "meets" : "MISSES"} ${budget.target}]` : "";
  console.log(`${name.padEnd(52)}${value}${verdict}`);
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
