// The solver's three questions, from options as people give them. See docs/solver.md.
import { notInRange, notOneOf, wrongType } from "../engine/errors.js";
import { onlyOne, readFieldFile } from "../engine/field-file.js";
import { checkedLines, checkedText } from "../engine/fumen-text.js";
import { startSolver } from "./solver.js";

/** @import { ClearOptions, ClearReport, CoverOptions, CoverReport, SearchOptions, SearchTerms, SetupOptions, SetupReport } from "../engine/types.js" */

const KICKS = ["stackwell", "jstris"];
const shared = startSolver(new AbortController().signal);

const split = (/** @type {string} */ queues) => (queues ? queues.split(" ") : []);

const byPiece = (/** @type {number[]} */ counts) =>
  Object.fromEntries([..."IJLOSTZ"].map((letter, index) => [letter, counts[index]]));

/** @template Options @param {Options} options */
function checked(options) {
  if (typeof options !== "object" || !options) throw wrongType("options", "an object", options);
  for (const name of ["hold", "flips", "solutions", "mirror"]) {
    const value = Reflect.get(options, name) ?? false;
    if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  }
  return options;
}

/** An option that is given wins over what came with the board. @param {SearchOptions} options @param {import("../engine/field-file.js").Terms} own @returns {SearchTerms} */
function termsOf({ queue, hold, flips = false, kicks = "stackwell" }, own) {
  if (!KICKS.includes(kicks)) throw notOneOf("kicks", KICKS, kicks);
  const pattern = checkedLines("queue", queue ?? own.queue).normalize("NFKC");
  return { queue: pattern, hold: hold ?? own.hold ?? true, flips, kicks };
}

/** @param {ClearOptions} options @returns {Promise<ClearReport>} */
export async function solvePerfectClear(options, ask = shared) {
  const { board = "", page, save = "", solutions: lists = false } = checked(options);
  const file = await readFieldFile(board, page);
  const [terms, lines = file.terms().lines] = [termsOf(options, file.terms()), options.lines];
  if (lines !== undefined && !(Number.isInteger(lines) && lines >= 1 && lines <= 6))
    throw notInRange("lines", 1, 6, lines);
  const own = {
    board: onlyOne(file.boards),
    lines: lines ?? 0,
    save: checkedText("save", save).normalize("NFKC"),
    lists,
  };
  const { failing, solutions, leftover, saves, ...counts } = await ask(
    "solve",
    { ...terms, ...own },
    options,
  );
  if (!solutions || !leftover || !saves) return { ...terms, ...counts, save, failing: split(failing) };
  const { encodeFumen } = await import("../engine/fumen.js");
  return {
    ...terms,
    ...counts,
    save,
    failing: split(failing),
    leftover: byPiece(leftover),
    saves: byPiece(saves),
    solutions: await Promise.all(
      solutions.map(async (each) => ({
        ...each,
        queues: split(each.queues),
        fumen: await encodeFumen([each]),
      })),
    ),
  };
}

/** @param {CoverOptions} options @returns {Promise<CoverReport>} */
export async function coverSetups(options, ask = shared) {
  const { boards, mirror = false } = checked(options);
  if (!Array.isArray(boards) || boards.length === 0)
    throw wrongType("boards", "an array of one or more boards", boards);
  const files = await Promise.all(boards.map((board) => readFieldFile(board)));
  const [terms, board] = [
    termsOf(options, files[0].terms()),
    files.flatMap(({ pictures }) => pictures).join(";"),
  ];
  const { failing, setups, ...counts } = await ask("cover", { ...terms, board, mirror }, options);
  return {
    ...terms,
    ...counts,
    failing: split(failing),
    setups: setups.map((each) => ({ ...each, failing: split(each.failing) })),
  };
}

/** @param {SetupOptions} options @returns {Promise<SetupReport>} */
export async function findSetups(options, ask = shared) {
  const { board = "", page, margin = "", following = "*p7" } = checked(options);
  if (!/^[IJLOSTZ]?$/i.test(checkedText("margin", margin))) throw notOneOf("margin", [..."IJLOSTZ"], margin);
  const file = await readFieldFile(board, page);
  const terms = termsOf(options, file.terms());
  const own = {
    board: onlyOne(file.pictures),
    margin: margin || (file.terms().margin ?? ""),
    following: checkedLines("following", following).normalize("NFKC"),
  };
  return { ...terms, ...(await ask("setUps", { ...terms, ...own }, options)) };
}
