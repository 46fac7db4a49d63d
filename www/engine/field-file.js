// A board for the solver, as guides' authors keep it: solution-finder's field files, and fumens with their comments.
import { COMMENT_OPTION, SEVERAL_SET_UPS, SHORT_LINK } from "../../build/errors.js";
import { notInRange, refusal } from "./errors.js";
import { checkedLines } from "./fumen-text.js";

/** @typedef {{ lines?: number, queue?: string, hold?: boolean, margin?: string }} Terms that came with a board */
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

/** The pictures that some pages' pieces make, each on its board in grey. @param {string} fumen @param {number} first from 1 @param {number} [last] */
async function builtFrom(fumen, first, last) {
  const [{ decodeFumen, encodeFumen }, { readFigure }] = await Promise.all([
    import("./fumen.js"),
    import("./figure.js"),
  ]);
  const pages = (await decodeFumen(fumen)).slice(first - 1, last);
  for (const page of pages) page.board = page.board.map((row) => row.replace(/\w/g, "#"));
  return readFigure({ fumen: await encodeFumen(pages), mirror: false }).merged.map(({ board }) =>
    board.join("/"),
  );
}

/** @param {string} fumen @param {number} [page] from 1 @param {number} [lastPage] of a range @returns {Promise<FieldFile>} */
async function readFumen(fumen, page, lastPage) {
  const { load, readFigure } = await import("./figure.js");
  await load();
  const { pages, merged, captions } = readFigure({ fumen, mirror: false });
  for (const [number, least] of [
    [page, 1],
    [lastPage, page ?? 1],
  ])
    if (
      number !== undefined &&
      !(Number.isInteger(number) && number >= Number(least) && number <= pages.length)
    )
      throw notInRange("page", Number(least), pages.length, number);
  const { comment, hold, queue } = captions[(page ?? 1) - 1];
  const terms = () => (queue ? { queue: hold + queue } : termsIn(comment));
  const all = pages.map(({ board }) => board.join("/"));
  if (page !== undefined || pages.length === 1) {
    const boards = [withPiece(pages[(lastPage ?? page ?? 1) - 1])];
    const hasSteps = page && pages.length > 1 && pages[page - 1].piece;
    return {
      boards,
      pictures: hasSteps ? await builtFrom(fumen, page, lastPage) : boards,
      pages: all,
      terms,
    };
  }
  const built = merged.length > 0 ? await builtFrom(fumen, 1) : [];
  const setUps = pages.flatMap(({ piece }, at) => {
    const run = merged.findIndex((each) => each.lastPage === at);
    // A page with no piece is a set-up of its own, unless it only opens or closes some steps.
    if (run < 0) return piece || pages[at - 1]?.piece || all[at] === all[at + 1] ? [] : [[all[at], all[at]]];
    const first = pages.findIndex((each, index) => each.piece && index > (merged[run - 1]?.lastPage ?? -1));
    // Steps on a board are its solution. Steps on nothing, or a lone piece, are how the board was drawn.
    return [[((first < at || merged.length > 1) && all[first]) || built[run], built[run]]];
  });
  const [boards, pictures] = [0, 1].map((side) => setUps.map((setUp) => setUp[side]));
  return { boards: [...new Set(boards)], pictures, pages: all, terms };
}

/** @param {string} text @returns {FieldFile} */
function readRows(text) {
  const [height] = /^\d{1,2}(?=[\s/]|$)/.exec(text) ?? [];
  // A field of one line has turned the line ends between rows into spaces.
  const rows = text.replace(/(?<=^\d+|[._#*+\w|]{10})\s+/g, "/");
  // In a shape to fill, * marks what must be filled, and + what may be.
  const isShape = rows.includes("*");
  const boards = [isShape ? rows.replaceAll("*", "I").replaceAll("+", "O") : rows];
  const terms = {
    lines: height ? Number(height) : undefined,
    margin: isShape && rows.includes("+") ? "O" : undefined,
  };
  return { boards, pictures: boards, pages: boards, terms: () => terms };
}

/** @param {unknown} given @param {number} [page] @returns {Promise<FieldFile>} */
export async function readFieldFile(given, page) {
  const lines = checkedLines("board", given)
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .map(withoutComment);
  const whole = lines.join("\n").trim();
  if (!FUMEN.test(whole)) {
    if (/^(https?:\/\/|[\w-]+\.[a-z]{2,}\/)/i.test(whole)) throw refusal(SHORT_LINK, ["board"]);
    if (page !== undefined && page !== 1) throw notInRange("page", 1, 1, page);
    return readRows(whole);
  }
  const drawn = lines.filter((line) => /^\s*(?=.*[._])[._#XIJLOSTZ]{10}\s*$/.test(line));
  const [options = ""] = /\s--?[a-z][a-z-]*\s[^@]*$/i.exec(whole) ?? [];
  const text = whole.slice(0, whole.length - options.length);
  // A file has a fumen on each line, but mail may have broken one across several.
  const each = text.split(/\s+/).filter((word) => /v\d{3}(@|%)/.test(word));
  const files = await Promise.all(
    (each.length > 1 || drawn.length > 0 ? each : [text]).map((fumen) => {
      const [suffix = "", ...range] = /#(\d+)(?::(\d+))?\s*$/.exec(fumen) ?? [];
      const [first, last] =
        page === undefined ? range.map((number) => (number ? Number(number) : undefined)) : [page];
      return readFumen(fumen.slice(0, fumen.length - suffix.length), first, last);
    }),
  );
  if (drawn.length > 0) files.push(readRows(drawn.join("\n")));
  const all = (/** @type {"boards" | "pictures" | "pages"} */ name) => files.flatMap((file) => file[name]);
  const terms = () => ({ ...files[0].terms(), ...termsIn(options) });
  return { boards: all("boards"), pictures: all("pictures"), pages: all("pages"), terms };
}

/** @param {string[]} boards */
export function onlyOne(boards) {
  if (boards.length > 1) throw refusal(SEVERAL_SET_UPS, ["board", boards.length]);
  return boards[0] ?? "";
}
