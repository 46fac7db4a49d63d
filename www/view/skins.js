// How one block looks. Each skin paints in a square from (0, 0) to (size, size).

/** @typedef {(pen: CanvasRenderingContext2D, size: number, colour: string, kind: number) => void} Skin */

/** Fills a square with cut corners. @param {CanvasRenderingContext2D} pen @param {string} colour @param {number[]} box */
function rounded(pen, colour, [x, y, width, height, radius]) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** A length that is a share of the cell, in whole pixels. @param {number} size @param {number} share */
const part = (size, share) => Math.max(1, Math.round(size * share));

/** A glazed tile: a shaded lower edge, a recessed face and one glint. @type {Skin} */
function glaze(pen, size, colour) {
  const side = size - part(size, 0.05);
  const radius = size * 0.16;
  const edge = part(size, 0.11);
  const inset = part(size, 0.17);
  rounded(pen, colour, [0, 0, side, side, radius]);
  rounded(pen, "#0004", [0, 0, side, side, radius]);
  rounded(pen, colour, [0, 0, side, side - edge, radius]);
  rounded(pen, "#ffffff29", [inset, inset, side - 2 * inset, side - edge - 2 * inset, radius / 2]);
  rounded(pen, "#fff9", [inset, inset, part(size, 0.2), part(size, 0.08), radius / 2]);
}

/** @type {Skin} */
function flat(pen, size, colour) {
  rounded(pen, colour, [0, 0, size, size, 0]);
}

/** A filled character cell of a text console. @type {Skin} */
function terminal(pen, size, colour) {
  const gap = part(size, 0.08);
  rounded(pen, colour, [gap, gap, size - 2 * gap, size - 2 * gap, 0]);
}

/** One mark for each of IJLOSTZ and garbage, on a 10 × 10 grid. */
const MARKS = [
  "M2 4h6v2H2z",
  "M6 2h2v6H2V6h4z",
  "M2 2h2v6H2zM6 2h2v6H6z",
  "M5 2a3 3 0 100 6 3 3 0 100-6zm0 1.6a1.4 1.4 0 110 2.8 1.4 1.4 0 110-2.8z",
  "M6.7 1.8l1.5 1.5-4.9 4.9-1.5-1.5z",
  "M5 2l3.2 5.6H1.8z",
  "M4 2h2v2h2v2H6v2H4V6H2V4h2z",
  "M4 4h2v2H4z",
];

/** @type {Skin} */
function patterned(pen, size, colour, kind) {
  const side = size - part(size, 0.05);
  rounded(pen, colour, [0, 0, side, side, size * 0.12]);
  pen.scale(side / 10, side / 10);
  pen.fillStyle = "#000c";
  pen.fill(new Path2D(MARKS[kind - 1]));
}

export const SKINS = { glaze, flat, console: terminal, patterned };

/** Where a piece would land: an outline, so that it is never taken for a block. @param {number} strength 1 is the usual @returns {Skin} */
export const ghost = (strength) => (pen, size, colour) => {
  const line = part(size, 0.07);
  const side = size - part(size, 0.05);
  pen.globalAlpha = Math.min(1, strength);
  rounded(pen, colour, [0, 0, side, side, size * 0.16]);
  pen.globalCompositeOperation = "destination-out";
  pen.globalAlpha = 1 - 0.13 * strength ** 2;
  rounded(pen, "#000", [line, line, side - 2 * line, side - 2 * line, size * 0.1]);
};

/** An empty cell of the well. @satisfies {Record<string, Skin>} */
export const GRIDS = {
  dots(pen, size, colour) {
    const dot = part(size, 0.08);
    const start = Math.floor((size - part(size, 0.05) - dot) / 2);
    rounded(pen, colour, [start, start, dot, dot, 0]);
  },
  lines(pen, size, colour) {
    const inner = size - part(size, 0.03);
    pen.globalAlpha = 0.6;
    rounded(pen, colour, [0, 0, size, size, 0]);
    pen.clearRect(0, 0, inner, inner);
  },
  none() {},
};
