import { Game } from "../../dist/core.js";

const STEPS = ["left", "right", "cw", "ccw", "softDrop"];

/** The keys that bring a page's piece to its cells, found by trying them in a real game. A T ends with a turn if it can. */
export function keysTo({ board, piece: { kind, cells } }) {
  const wanted = String(cells.map(([x, y]) => y * 10 + x).sort((a, b) => a - b));
  const seen = new Set();
  const paths = [[[], 0]];
  let found;
  for (const [keys, turns] of paths) {
    const game = new Game({ mode: "practice", board, queue: kind });
    for (const key of keys) for (const pressed of [true, false]) game.input(key, pressed, 0);
    const place = [];
    game.field().forEach((cell, index) => index < 400 && cell & 0x10 && place.push(index));
    game.free();
    const isTurned = keys.at(-1)?.endsWith("cw") && seen.size > 0;
    if (String(place) === wanted && (!found || isTurned)) found = keys;
    if (found && (kind !== "T" || found.at(-1)?.endsWith("cw"))) break;
    if (seen.has(`${place} ${turns}`)) continue;
    seen.add(`${place} ${turns}`);
    // High above the stack, there is nothing to do but come down.
    const steps = place[0] >= (board.length + 3) * 10 ? ["softDrop"] : STEPS;
    for (const step of steps) paths.push([[...keys, step], (turns + ({ cw: 1, ccw: 3 }[step] ?? 0)) % 4]);
  }
  return found;
}
