// Marks, outlines and axes on a figure's board. They read on any cell, and on light and dark pages alike.

/** @import { Shape } from "./figure.js" */
/** @typedef {{ place: number[], label: string }} Mark */
/** @typedef {{ place: number[], side: number }} Outline a square, by the place of its middle */

const [INK, PAPER, GREY] = ["#1c2336", "#fff", "#767c8c"];

/** Scaled down from ordinary type, since browsers enlarge what is very small. @param {string} text @param {number[]} middle @param {number} size @param {string} fill @returns {Shape} */
const written = (text, [x, y], size, fill) => [
  "text",
  {
    transform: `translate(${x} ${y}) scale(${(size / 20).toFixed(4)})`,
    ...{
      y: 7,
      fill,
      "font-size": 20,
      "font-family": "sans-serif",
      "font-weight": 700,
      "text-anchor": "middle",
    },
  },
  text,
];

/** @param {number} width @param {number} rows @param {boolean} isDown @returns {Shape} */
export const drawAxes = (width, rows, isDown) => [
  "g",
  {},
  ...Array.from({ length: width }, (_, x) => written(String(x), [x + 0.5, rows + 0.45], 0.5, GREY)),
  ...Array.from({ length: rows }, (_, y) =>
    written(String(isDown ? y : rows - 1 - y), [-0.42, y + 0.5], 0.5, GREY),
  ),
];

/** Cells that touch are outlined as one shape. @param {Outline[]} outlines @param {number} rows @returns {Shape[]} */
function drawOutlines(outlines, rows) {
  /** @type {Set<string>} */
  const edges = new Set();
  for (const {
    place: [x, y],
    side,
  } of outlines) {
    const [left, top] = [x + 0.5 - side / 2, rows - y - 0.5 - side / 2];
    const sides = [`${left} ${top}h`, `${left} ${top + side}h`, `${left} ${top}v`, `${left + side} ${top}v`];
    for (const edge of sides) if (!edges.delete(`M${edge}${side}`)) edges.add(`M${edge}${side}`);
  }
  const line = { d: [...edges].join(""), fill: "none", "stroke-width": 0.12 };
  return edges.size === 0
    ? []
    : [
        ["path", { ...line, stroke: PAPER }],
        ["path", { ...line, stroke: INK, "stroke-dasharray": 0.2 }],
      ];
}

/** @param {Mark} mark @param {number} rows @returns {Shape[]} */
function drawMark({ place: [x, y], label }, rows) {
  const [middle, height] = [[x + 0.5, rows - y - 0.5], label ? 0.76 : 0.36];
  const width = Math.max(height, label.length * 0.36 + 0.2);
  const box = {
    x: (middle[0] - width / 2).toFixed(2),
    y: (middle[1] - height / 2).toFixed(2),
    width: width.toFixed(2),
    height,
    rx: height / 2,
  };
  /** @type {Shape} */
  const dot = ["rect", { ...box, fill: PAPER, stroke: INK, "stroke-width": 0.06 }];
  return label ? [dot, written(label, middle, 0.55, INK)] : [dot];
}

/** @param {{ marks: Mark[], outlines: Outline[] }} notes @param {number} rows @returns {Shape[]} */
export const drawNotes = ({ marks, outlines }, rows) => [
  ...drawOutlines(outlines, rows),
  ...marks.flatMap((mark) => drawMark(mark, rows)),
];
