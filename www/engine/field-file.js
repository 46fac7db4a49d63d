// A board for the solver, as guides' authors keep it: solution-finder's field files, and fumens with their comments.
import { COMMENT_OPTION, SEVERAL_SET_UPS, SHORT_LINK } from "../../build/errors.js";
import { notInRange, refusal } from "./errors.js";
import { checkedLines } from "./fumen-text.js";

/** @typedef {{ lines?: number, queue?: string, hold?: boolean }} Terms that came with a board */
/**
 * @typedef {object} FieldFile
 * @property {string[]} boards one for each set-up in it, or only that of the page that it names
 * @property {string[]} pictures the same, with all their pieces placed
 * @property {string[]} pages the board on each
 * @property {() => Terms} terms of the first. It throws if they ask for what the solver cannot do
 */

const FUMEN = /@|%(25)*40/;

/** Our rows of garbage begin with # too, so a comment is known by a space or by what no row holds. @param {string} line */
function withoutComment(line) {
  const isRow = /^\s*#[#._|/xgijlostz]*(\s+[#._|/xgijlostz]{10,})*\s*$/i.test(line);
  if (isRow && /[#._]{2}|^\s*\S{10}\s*$/.test(line)) return line;
  return line.replace(/(^|\s)#(?![#._xgijlostz]{9}|\d+\s*$).*/i, "");
}

/** The terms in a comment such as `4 -p I,*p4`. Any other comment is prose. @param {string} comment @returns {Terms} */
function termsIn(comment) {
  const [first, ...options] = comment.trim().split(/(?:^|\s+)(?=--?[a-z])/i);
  const isOption = (/** @type {string} */ text) => /^--?[a-z]/i.test(text);
  if (!/^\d+$/.test(first) && !isOption(first)) return {};
  /** @type {Terms} */
  const terms = isOption(first) ? {} : { lines: Number(first) };
  for (const option of [first, ...options].filter(isOption)) {
    const [name, value] = [option.split(/\s/)[0], option.replace(/^\S+\s*|["']/g, "")];
    if (name === "-p" || name === "--patterns") terms.queue = value;
    else if (name === "-c" || name === "--clear-line") terms.lines = Number(value);
    else if (name === "-H" || name === "--hold") terms.hold = !/^(avoid|no|false)$/i.test(value);
    else if (!/^(-d|--drop) soft(drop)?$/.test(`${name} ${value}`))
      throw refusal(COMMENT_OPTION, ["fumen", option]);
  }
  return terms;
}

/** @param {{ board: string[], piece?: import("./figure.js").Piece | null }} page */
function withPiece({ board, piece }) {
  const height = Math.max(board.length, ...(piece?.cells ?? []).map(([, y]) => y + 1));
  const rows = Array.from({ length: height }, (_, y) => [...(board.at(-1 - y) ?? ".".repeat(10))]);
  for (const [x, y] of piece?.cells ?? []) rows[y][x] = piece?.kind ?? ".";
  return rows
    .reverse()
    .map((row) => row.join(""))
    .join("/");
}

/** @param {string} fumen @param {number} [page] from 1 @returns {Promise<FieldFile>} */
async function readFumen(fumen, page) {
  const { load, readFigure } = await import("./figure.js");
  await load();
  const { pages, merged, captions } = readFigure({ fumen, mirror: false });
  if (page !== undefined && !(Number.isInteger(page) && page >= 1 && page <= pages.length))
    throw notInRange("page", 1, pages.length, page);
  const { comment, hold, queue } = captions[(page ?? 1) - 1];
  const terms = () => (queue ? { queue: hold + queue } : termsIn(comment));
  const all = pages.map(({ board }) => board.join("/"));
  if (page !== undefined || pages.length === 1) {
    const boards = [withPiece(pages[(page ?? 1) - 1])];
    return { boards, pictures: boards, pages: all, terms };
  }
  const rowsOf = (/** @type {number} */ at) => pages[at]?.board.join("/");
  const setUps = pages.flatMap(({ piece }, at) => {
    const run = merged.findIndex(({ lastPage }) => lastPage === at);
    // A page with no piece is a set-up of its own, unless it only opens or closes some steps.
    if (run < 0)
      return piece || pages[at - 1]?.piece || rowsOf(at) === rowsOf(at + 1) ? [] : [[rowsOf(at), rowsOf(at)]];
    const first = pages.findIndex((page, index) => page.piece && index > (merged[run - 1]?.lastPage ?? -1));
    const picture = merged[run].board.join("/");
    // Steps on a board are its solution. Steps on nothing, or a lone piece, are how the board was drawn.
    return [[((first < at || merged.length > 1) && rowsOf(first)) || picture, picture]];
  });
  const [boards, pictures] = [0, 1].map((side) => setUps.map((setUp) => setUp[side]));
  return { boards: [...new Set(boards)], pictures, pages: all, terms };
}

/** @param {unknown} given @param {number} [page] @returns {Promise<FieldFile>} */
export async function readFieldFile(given, page) {
  const lines = checkedLines("board", given)
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .map(withoutComment);
  const text = lines.join("\n").trim();
  if (!FUMEN.test(text)) {
    if (/^(https?:\/\/|[\w-]+\.[a-z]{2,}\/)/i.test(text)) throw refusal(SHORT_LINK, ["board"]);
    if (page !== undefined && page !== 1) throw notInRange("page", 1, 1, page);
    const [height] = /^\d{1,2}(?=[\s/]|$)/.exec(text) ?? [];
    // A field of one line has turned the line ends between rows into spaces.
    const boards = [text.replace(/(?<=^\d+|[._#\w|]{10})\s+/g, "/")];
    return {
      boards,
      pictures: boards,
      pages: boards,
      terms: () => ({ lines: height ? Number(height) : undefined }),
    };
  }
  // A file has a fumen on each line, but mail may have broken one across several.
  const each = lines.filter((line) => FUMEN.test(line));
  const files = await Promise.all(
    (each.length > 1 ? each : [text]).map((fumen) => {
      const [suffix = "", named] = /#(\d+)\s*$/.exec(fumen) ?? [];
      return readFumen(
        fumen.slice(0, fumen.length - suffix.length),
        page ?? (named ? Number(named) : undefined),
      );
    }),
  );
  const [boards, pictures] = [
    files.flatMap(({ boards }) => boards),
    files.flatMap(({ pictures }) => pictures),
  ];
  return { boards, pictures, pages: files.flatMap(({ pages }) => pages), terms: files[0].terms };
}

/** @param {string[]} boards */
export function onlyOne(boards) {
  if (boards.length > 1) throw refusal(SEVERAL_SET_UPS, ["board", boards.length]);
  return boards[0] ?? "";
}
