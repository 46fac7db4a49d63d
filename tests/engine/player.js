// A plain greedy player, for tests and benchmarks that need long, real games.

/** @typedef {import("../../www/engine/game.js").Game} Game */
/** @typedef {import("../../www/engine/types.js").Action} Action */

const FULL = 0x3ff;

/** @param {Game} game */
function look(game) {
  const rows = Array(44).fill(0);
  /** @type {number[][]} */
  const falling = [];
  game.field().forEach((byte, index) => {
    const [x, y] = [index % 10, Math.floor(index / 10)];
    if (y >= 40 || byte & 0x20) return;
    if (byte & 0x10) falling.push([x, y]);
    else if (byte) rows[y] |= 1 << x;
  });
  return { rows, falling };
}

/** @param {number[][]} cells */
const least = (cells, axis = 0) => Math.min(...cells.map((cell) => cell[axis]));

/** @param {number} bits @returns {number} */
const ones = (bits) => (bits ? 1 + ones(bits & (bits - 1)) : 0);

/** How ragged the stack is after dropping the cells. @param {number[]} rows @param {number[][]} cells */
function cost(rows, cells) {
  let floor = 20;
  while (floor > 0 && cells.every(([x, y]) => !((rows[floor - 1 + y] >> x) & 1))) floor--;
  const placed = rows.slice(0, 24);
  for (const [x, y] of cells) placed[floor + y] |= 1 << x;
  const kept = placed.filter((row) => row !== FULL);
  let [total, covered] = [floor, 0];
  for (let y = kept.length - 1; y >= 0; y--) {
    const walled = (kept[y] << 1) | 0x801;
    total += ones((walled ^ (walled >> 1)) & 0x7ff) + 2 * ones(kept[y] ^ (kept[y - 1] ?? FULL));
    total += 2 * ones(covered & ~kept[y]);
    covered |= kept[y];
  }
  return total;
}

/**
 * Places one piece by taps, with `gap()` ms between inputs. Returns how many inputs that took.
 * @param {Game} game
 * @param {() => number} gap
 */
export function placePiece(game, gap) {
  let { time } = game.state();
  let inputs = 0;
  const tap = (/** @type {Action} */ action) => {
    for (const pressed of [true, false]) game.input(action, pressed, (time += gap()));
    inputs += 2;
  };
  const { rows, falling } = look(game);
  let best = { cost: Infinity, turns: 0, column: 0 };
  for (let turns = 0, cells = falling; turns < 4; turns++, cells = cells.map(([x, y]) => [y, -x])) {
    for (let column = 0; column < 10; column++) {
      const moved = cells.map(([x, y]) => [x - least(cells) + column, y - least(cells, 1)]);
      const found = moved.every(([x]) => x < 10) ? cost(rows, moved) : Infinity;
      if (found < best.cost) best = { cost: found, turns, column };
    }
  }
  for (let turn = 0; turn < best.turns; turn++) tap("cw");
  const columns = game.state().over ? 0 : best.column - least(look(game).falling);
  for (let step = 0; step < Math.abs(columns); step++) tap(columns < 0 ? "left" : "right");
  tap("hardDrop");
  return inputs;
}

/** Uneven but repeatable gaps. @param {number} shortest @param {number} longest */
export function gaps(shortest, longest) {
  let state = 1;
  return () => shortest + ((state = (state * 48271) % 0x7fffffff) % (longest - shortest + 1));
}
