// Fumens and diagrams. This has a wasm module of its own, so load it only with import().
import instantiate, * as wasm from "../../build/fumen/bindings.js";
import wasmUrl from "../../build/fumen/bindings_bg.wasm";
import { wrongType } from "./errors.js";
import { MAX_LENGTH, checkedLines, checkedText, textsOf } from "./fumen-text.js";
import { moduleLoader } from "./module.js";
import { unescaped } from "./pasted.js";

/** @import { Options, Page } from "./types.js" */

const load = moduleLoader(wasmUrl, instantiate);

/**
 * @param {string} text A fumen, or any text that holds one
 * @returns {Promise<Page[]>}
 */
export async function decodeFumen(text) {
  await load();
  /** @type {{ pages: Page[], locks: boolean[] }} */
  const { pages, locks } = wasm.decodeFumen(unescaped(checkedText("fumen", text)));
  // Not enumerable, so that two pages are equal if they look the same.
  return pages.map((page, index) =>
    Object.defineProperty(page, "lock", { value: locks[index], writable: true }),
  );
}

/**
 * @param {readonly Partial<Page>[]} pages
 * @returns {Promise<string>}
 */
export async function encodeFumen(pages) {
  if (!Array.isArray(pages)) throw wrongType("pages", "an array", pages);
  await load();
  const draft = new wasm.Draft();
  try {
    for (const [index, page] of pages.entries()) {
      const name = `fumen page ${index + 1}`;
      if (typeof page !== "object" || !page) throw wrongType(name, "an object", page);
      const { board, piece, comment, lock } = page;
      if (lock !== undefined && typeof lock !== "boolean")
        throw wrongType(`${name} lock`, "true or false", lock);
      draft.add(
        checkedLines(`${name} board`, board ?? ""),
        piece ? checkedText(`${name} piece kind`, piece.kind) : undefined,
        Float64Array.from(Array.isArray(piece?.cells) ? piece.cells.flat() : []),
        checkedText(`${name} comment`, comment ?? ""),
        lock,
      );
    }
    return draft.encode();
  } finally {
    draft.free();
  }
}

/** What a figure shows, as a fumen. @param {import("./fumen-text.js").Source} source */
export async function fumenOfFigure(source) {
  await load();
  return wasm.fumenOfFigure(...textsOf(source), source.mirror);
}

/**
 * One position, with its pieces as a quiz.
 * @param {{ board: string | readonly string[], hold: string, queue: string }} position The queue includes the falling piece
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
 * @typedef {object} Attributes
 * @property {string | null} [fumen]
 * @property {string | readonly string[] | null} [board]
 * @property {string | readonly string[] | null} [queue]
 * @property {string | boolean | null} [hold]
 * @property {string | null} [goal]
 */

/**
 * @typedef {object} Progress
 * @property {{ board: string[], parts: number[] }} wanted the cells still to fill, where they are now
 * @property {number} [stray] the index of the first piece that is not in the picture, if that matters
 * @property {string[]} [change] the board that the fumen goes on from, now that the last piece is placed
 */

/**
 * @typedef {object} Reading
 * @property {{ board?: string[], queue?: string, hold?: Options["hold"], goal?: string, target?: string[] }} options for its game
 * @property {Page[]} pages to step through
 * @property {boolean} isGuided more than the last outline decides it
 * @property {(replay: string) => Progress} follow
 */

/**
 * Gives a function that reads a diagram from one of its pages on, counted from 0.
 * @param {Attributes} attributes
 * @returns {Promise<(page: number) => Reading>}
 */
export async function openDiagram({ fumen, board, queue, hold, goal }) {
  await load();
  return (page) => {
    // The bindings free it when it is collected.
    const exercise = new wasm.Exercise(
      unescaped(checkedText("fumen", fumen ?? "")),
      checkedLines("board", board ?? ""),
      checkedLines("queue", queue ?? ""),
      checkedText("hold", typeof hold === "boolean" ? String(hold) : (hold ?? "")),
      checkedText("goal", goal ?? ""),
      Number.isInteger(page) && page >= 0 ? Math.min(page, MAX_LENGTH) : MAX_LENGTH,
    );
    return {
      ...exercise.diagram(),
      isGuided: exercise.isGuided(),
      follow: (replay) => exercise.follow(replay),
    };
  };
}

/** Gives what follows a combo in a well that grows back. @returns {Promise<(replay: string) => Partial<Progress>>} */
export async function comboFollower() {
  await load();
  return wasm.followCombo;
}

/** @typedef {Pick<Progress, "wanted"> & { placed: number } & Record<"isAstray" | "isUnspun" | "hasFirstBag" | "isWhole", boolean>} OpenerProgress */

/** Gives what follows an opener's branch. @returns {Promise<(replay: string, branch: import("./solver.js").Branch) => OpenerProgress>} */
export async function openerFollower() {
  await load();
  return (replay, { opener, number, isMirrored }) => wasm.followOpener(replay, opener, number, isMirrored);
}

/** A diagram's options and pages. @param {Attributes} attributes */
export async function readDiagram(attributes = {}) {
  const { options, pages } = (await openDiagram(attributes))(0);
  return { options, pages };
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
