// Fumens and diagrams. This has a wasm module of its own, so load it only with import().
import instantiate, * as wasm from "../../build/fumen/bindings.js";
import wasmUrl from "../../build/fumen/bindings_bg.wasm";
import { refusal } from "./checks.js";
import { moduleLoader } from "./module.js";
import { unescaped } from "./pasted.js";

/** @import { Options, Page } from "./types.js" */

/** As in src/fumen/mod.rs. Checking here spares copying a huge text into wasm memory, which never shrinks. */
const MAX_LENGTH = 1_000_000;

const load = moduleLoader(wasmUrl, instantiate);

/**
 * @param {string} text A fumen, or any text that holds one
 * @returns {Promise<Page[]>}
 */
export async function decodeFumen(text) {
  await load();
  return wasm.decodeFumen(unescaped(checkedText("fumen", text)));
}

/**
 * @param {readonly Partial<Page>[]} pages
 * @returns {Promise<string>}
 */
export async function encodeFumen(pages) {
  if (!Array.isArray(pages)) throw refusal("pages", "an array", pages);
  await load();
  const draft = new wasm.Draft();
  try {
    for (const [index, page] of pages.entries()) {
      const name = `fumen page ${index + 1}`;
      if (typeof page !== "object" || !page) throw refusal(name, "an object", page);
      const { board, piece, comment } = page;
      draft.add(
        checkedLines(`${name} board`, board ?? ""),
        piece ? checkedText(`${name} piece kind`, piece.kind) : undefined,
        Float64Array.from(Array.isArray(piece?.cells) ? piece.cells.flat() : []),
        checkedText(`${name} comment`, comment ?? ""),
      );
    }
    return draft.encode();
  } finally {
    draft.free();
  }
}

/**
 * One position, with its pieces as a quiz.
 * @param {{ board: readonly string[], hold: string, queue: string }} position The queue includes the falling piece
 * @returns {Promise<string>}
 */
export async function encodeQuiz({ board, hold, queue }) {
  await load();
  return wasm.encodeQuiz(
    checkedLines("board", board),
    checkedText("hold", hold),
    checkedText("queue", queue),
  );
}

/**
 * Turns a diagram's attributes into options for its game, and pages to step through. An error begins with
 * the name of the attribute at fault.
 * @param {{
 *   fumen?: string | null,
 *   board?: string | readonly string[] | null,
 *   queue?: string | readonly string[] | null,
 *   hold?: string | boolean | null,
 *   goal?: string | null,
 * }} attributes
 * @returns {Promise<{
 *   options: { board?: string[], queue?: string, hold?: Options["hold"], goal?: string, target?: string[] },
 *   pages: Page[],
 * }>}
 */
export async function readDiagram({ fumen, board, queue, hold, goal } = {}) {
  await load();
  return wasm.readDiagram(
    unescaped(checkedText("fumen", fumen ?? "")),
    checkedLines("board", board ?? ""),
    checkedLines("queue", queue ?? ""),
    checkedText("hold", typeof hold === "boolean" ? String(hold) : (hold ?? "")),
    checkedText("goal", goal ?? ""),
  );
}

/**
 * A page for each piece that a Modern game placed, without the moves that were undone.
 * @param {string} replayText
 * @returns {Promise<Page[]>}
 */
export async function pagesOfReplay(replayText) {
  await load();
  return wasm.pagesOfReplay(checkedText("replay", replayText));
}

/**
 * @param {string | readonly string[]} text
 * @returns {Promise<string[]>} Clean rows, from the highest block down
 */
export async function readBoard(text) {
  await load();
  return wasm.readBoard(checkedLines("board", text));
}

/**
 * @param {string | readonly string[]} text
 * @returns {Promise<string>} Capital letters
 */
export async function readQueue(text) {
  await load();
  return wasm.readQueue(checkedLines("queue", text));
}

/**
 * @param {string} name
 * @param {unknown} text
 */
function checkedText(name, text) {
  if (typeof text !== "string") throw refusal(name, "text", text);
  if (text.length > MAX_LENGTH) throw new Error(`${name} must be at most ${MAX_LENGTH} characters long`);
  return text;
}

/**
 * @param {string} name
 * @param {unknown} lines
 */
function checkedLines(name, lines) {
  return checkedText(name, Array.isArray(lines) ? lines.join("\n") : lines);
}
