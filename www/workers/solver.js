// The page's end of the solver.
import wasmUrl from "../../build/drills/bindings_bg.wasm";
import { notInRange, wrongType } from "../engine/errors.js";
import { checkedLines } from "../engine/fumen-text.js";
import { Searcher, programOf } from "./searcher.js";
import scriptUrl from "./solving.js?worker";

/** @import { Searches } from "../engine/solver.js" */
/** @import { ClearOptions, ClearReport } from "../engine/types.js" */
/** @typedef {<Type extends keyof Searches>(type: Type, question: Searches[Type][0], control?: import("./searcher.js").Control) => Promise<Searches[Type][1]>} Ask */

const PROGRAM = programOf(scriptUrl, wasmUrl);

/** It lives until the signal aborts. @param {AbortSignal} signal @returns {Ask} */
export function startSolver(signal) {
  const searcher = new Searcher(PROGRAM, signal);
  return (type, question, control) => searcher.ask(type, question, control);
}

const shared = startSolver(new AbortController().signal);

/** @param {ClearOptions} options @returns {Promise<ClearReport>} */
export async function solvePerfectClear(options, ask = shared) {
  if (typeof options !== "object" || !options) throw wrongType("options", "an object", options);
  const { lines, hold = true, flips = false, solutions: lists = false } = options;
  if (lines !== undefined && !(Number.isInteger(lines) && lines >= 1 && lines <= 6))
    throw notInRange("lines", 1, 6, lines);
  for (const [name, value] of Object.entries({ hold, flips, solutions: lists }))
    if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  const codec = () => import("../engine/fumen.js");
  let board = checkedLines("board", options.board ?? "");
  if (/@|%(25)*40/.test(board)) board = (await (await codec()).decodeFumen(board))[0].board.join("/");
  const queue = checkedLines("queue", options.queue).normalize("NFKC");
  const question = { board, lines: lines ?? 0, queue, hold, flips, lists };
  const { failing, solutions, leftover, ...counts } = await ask("solve", question, options);
  const split = (/** @type {string} */ queues) => (queues ? queues.split(" ") : []);
  if (!solutions || !leftover) return { ...counts, failing: split(failing) };
  const { encodeFumen } = await codec();
  return {
    ...counts,
    failing: split(failing),
    leftover: Object.fromEntries([..."IJLOSTZ"].map((letter, index) => [letter, leftover[index]])),
    solutions: await Promise.all(
      solutions.map(async (each) => ({
        ...each,
        queues: split(each.queues),
        fumen: await encodeFumen([each]),
      })),
    ),
  };
}
