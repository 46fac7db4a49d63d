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

/** A rounded square, from where the pen is. */
const BLOCK = "m.16 0h.6q.16 0 .16 .16v.6q0 .16-.16 .16h-.6q-.16 0-.16-.16v-.6q0-.16 .16-.16";

/** @param {string} word @param {string} colours a piece's letter for each of its letters @param {number} top */
function lettersOf(word, colours, top) {
  let left = 0;
  return [...word].map((letter, index) => {
    const rows = LETTERS[letter].split(" ");
    const blocks = rows.flatMap((row, y) =>
      [...row].map((cell, x) => (cell === "#" ? `M${left + x} ${top + y}${BLOCK}` : "")),
    );
    left += rows[0].length + 1;
    return svg("path", { class: colours[index], d: blocks.join("") });
  });
}

/** The name, stacked in a well. */
export function logo() {
  return svg(
    "svg",
    { class: "logo", viewBox: "-2.4 -0.2 23.8 12.7", role: "img", "aria-label": "Stackwell" },
    svg("path", { class: "frame", d: "M-2 3h1v7.9q0 1 1 1h19q1 0 1-1V3h1" }),
    ...lettersOf("STACK", "zlosi", 0),
    ...lettersOf("WELL", "tjio", 6),
  );
}
