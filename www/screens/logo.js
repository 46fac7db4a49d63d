import { svg } from "../base/dom.js";

/** @type {Record<string, string>} five rows each */
const LETTERS = {
  S: "### #.. ### ..# ###",
  T: "### .#. .#. .#. .#.",
  A: ".#. #.# ### #.# #.#",
  C: "### #.. #.. #.. ###",
  K: "#.# #.# ##. #.# #.#",
  W: "#.....# #.....# #..#..# #..#..# .##.##.",
  E: "### #.. ##. #.. ###",
  L: "#.. #.. #.. #.. ###",
};

/** @param {string} word @param {string} colours a piece's letter for each of its letters @param {number} top */
function blocksOf(word, colours, top) {
  let left = 0;
  return [...word].flatMap((letter, index) => {
    const rows = LETTERS[letter].split(" ");
    const blocks = rows.flatMap((row, y) =>
      [...row].flatMap((cell, x) =>
        cell === "#" ? [{ x: left + x, y: top + y, class: colours[index] }] : [],
      ),
    );
    left += rows[0].length + 1;
    return blocks;
  });
}

/** The name, stacked in a well. */
export function logo() {
  const blocks = [...blocksOf("STACK", "zlosi", 0), ...blocksOf("WELL", "tjio", 6)];
  return svg(
    "svg",
    { class: "logo", viewBox: "-2.4 -0.2 23.8 12.7", role: "img", "aria-label": "Stackwell" },
    svg("path", { class: "frame", d: "M-2 3h1v7.9q0 1 1 1h19q1 0 1-1V3h1" }),
    ...blocks.map((block) => svg("rect", { ...block, width: 0.92, height: 0.92, rx: 0.16 })),
  );
}
