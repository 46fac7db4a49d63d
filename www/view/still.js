// Frames that come from a picture of a board rather than from a game.

/** @typedef {import("../engine/frame.js").Frame} Frame */

/** @param {readonly string[]} rows top first @returns {[x: number, y: number, kind: number][]} */
export function blocksOf(rows) {
  return rows.flatMap((row, fromTop) =>
    [...row].flatMap((letter, x) => {
      const kind = ".IJLOSTZ#".indexOf(letter);
      return kind > 0 ? [/** @type {[number, number, number]} */ ([x, rows.length - 1 - fromTop, kind])] : [];
    }),
  );
}

/**
 * @param {Frame} blank
 * @param {{ board: readonly string[], piece?: { kind: string, cells: number[][] } | null }} page
 * @returns {Frame}
 */
export function stillOf(blank, { board, piece }) {
  const cells = new Uint8Array(400);
  for (const [x, y, kind] of blocksOf(board)) cells[y * 10 + x] = kind;
  for (const [x, y] of piece?.cells ?? []) cells[y * 10 + x] = ".IJLOSTZ".indexOf(piece?.kind ?? ".");
  return { ...blank, cells, stackHeight: Math.ceil((cells.findLastIndex(Boolean) + 1) / 10) };
}

/** The locked cells of a frame as rows, top first. @param {Frame} frame */
export function pageOf({ cells, stackHeight }) {
  const letters = [...cells.subarray(0, stackHeight * 10)].map((cell) =>
    cell & 0x30 ? "." : ".IJLOSTZ#"[cell & 15],
  );
  return { board: [...(letters.join("").match(/.{10}/g) ?? [])].reverse() };
}
