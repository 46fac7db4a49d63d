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

/** @param {{ marks?: Mark[], outlines?: Outline[] }} notes @param {number} rows @returns {Shape[]} */
export const drawNotes = ({ marks = [], outlines = [] }, rows) => [
  ...outlines.flatMap(({ place: [x, y], side }) => {
    const box = {
      x: x + 0.58 - side / 2,
      y: rows - y - 0.42 - side / 2,
      width: side - 0.16,
      height: side - 0.16,
    };
    const line = { ...box, rx: 0.1, fill: "none", "stroke-width": 0.08 };
    return /** @type {Shape[]} */ ([
      ["rect", { ...line, stroke: PAPER }],
      ["rect", { ...line, stroke: INK, "stroke-dasharray": 0.2 }],
    ]);
  }),
  ...marks.flatMap(({ place: [x, y], label }) => {
    const [cx, cy] = [x + 0.5, rows - y - 0.5];
    /** @type {Shape} */
    const dot = [
      "circle",
      { cx, cy, r: label ? 0.38 : 0.17, fill: PAPER, stroke: INK, "stroke-width": 0.06 },
    ];
    return label ? [dot, written(label, [cx, cy], Math.min(0.55, 0.9 / label.length), INK)] : [dot];
  }),
];
