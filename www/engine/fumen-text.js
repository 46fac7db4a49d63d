// What is checked before text goes to the figure or the fumen module.
import { TOO_LONG } from "../../build/errors.js";
import { refusal, wrongType } from "./errors.js";
import { unescaped } from "./pasted.js";

/** As in src/fumen/mod.rs. Checking here spares copying a huge text into wasm memory, which never shrinks. */
export const MAX_LENGTH = 1_000_000;

/** @param {string} name @param {unknown} text */
export function checkedText(name, text) {
  if (typeof text !== "string") throw wrongType(name, "text", text);
  if (text.length > MAX_LENGTH) throw refusal(TOO_LONG, [name, MAX_LENGTH]);
  return text;
}

/** @param {string} name @param {unknown} lines */
export const checkedLines = (name, lines) =>
  checkedText(name, Array.isArray(lines) ? lines.join("\n") : lines);

/** @typedef {{ fumen?: unknown, board?: unknown, mirror: boolean }} Source of a figure. A board wins over a fumen */

/** @param {Source} source @returns {[fumen: string, board: string]} */
export const textsOf = ({ fumen, board }) =>
  board ? ["", checkedLines("board", board)] : [unescaped(checkedText("fumen", fumen ?? "")) || " ", ""];
