// The solver, the dealer of drills and the sparring partners. They have a wasm module of their own, and run in www/workers/solving.js.
import instantiate, * as wasm from "../../build/drills/bindings.js";
import { argumentsOf } from "./sight.js";

/**
 * @typedef {object} Report queues are split by spaces
 * @property {number} total
 * @property {number} solved
 * @property {number} lines
 * @property {number} pieces
 * @property {string} failing
 * @property {{ board: string[], queues: string, leftover: string }[]} [solutions]
 * @property {number[]} [smallSet]
 * @property {boolean} [isSmallest]
 * @property {number[]} [leftover] in the order IJLOSTZ
 * @property {number[]} [saves] likewise
 */

/**
 * @typedef {object} Deal
 * @property {string[][]} boards the drill's, or the one that was generated
 * @property {string} queue
 * @property {string} [goal]
 * @property {{ index: number, pages: import("./types.js").Page[] }[]} answers for each board that has one
 * @property {number} [topLevel]
 * @property {number} [level]
 * @property {{ theme: string, hold?: string, waiting: number, end: string[], isOwn: boolean }} [mined] of a position from a game. `end` is the board that the answer leaves
 * @property {Branch[]} [branches] of a whole opener, one for each board
 */

/**
 * @typedef {object} Branch
 * @property {string} opener
 * @property {number} number among that opener's, from 1
 * @property {boolean} isMirrored
 * @property {string[]} signs in the second bag that promise it, as `J<L`, `T<4` or `S>3`
 * @property {number} chance
 * @property {number} pieces of the queue that it may use
 * @property {boolean} endsClear in a perfect clear
 */

/** @typedef {{ board: string } & import("./types.js").SearchTerms} Question */
/** @typedef {{ covered: number, failing: string }} Covered */

/** @param {WebAssembly.Module} module */
export const load = (module) => instantiate({ module_or_path: module });

/** @typedef {{ flips: boolean, isSrsPlus: boolean, isInstant: boolean }} Moves what the player can do; the last is of soft drop */

/**
 * Each kind of question, and its answer.
 * @typedef {object} Searches
 * @property {[Question & { lines: number, save: string, lists: boolean }, Report]} solve
 * @property {[Question & { mirror: boolean }, Covered & { total: number, setups: (Covered & { board: string[], isMirrored: boolean })[] }]} cover
 * @property {[Question & { margin: string, following: string }, Pick<import("./types.js").SetupReport, "total" | "covered" | "setups">]} setUps
 * @property {[{ board: string, queue: string, hold: boolean, moves: Moves }, boolean | undefined]} canClear undefined if it cannot tell
 * @property {[{ boards: string, queue: string, hold: string, goal: string, isFair: boolean, moves: Moves, seed: number, ms: number }, Deal]} deal
 * @property {[{ name: string, level: number, moves: Moves, seed: number, own?: { boards: string, pieces: string } }, Deal]} generate `own` is one of the player's games
 * @property {[{ theirs: string, ours: string, theme: string }, string | undefined]} flaw
 * @property {[{ opener: string, number: number, offersAll: boolean, moves: Moves, seed: number }, Deal]} dealOpener
 * @property {[{ branch: Branch, placed: number, queue: string, moves: Moves }, number[][] | undefined]} openerStep
 * @property {[{ board: string, queue: string, moves: Moves }, number[][] | undefined]} clearStep the first move of a perfect clear
 * @property {[import("./sight.js").Sight | undefined, string[]]} partnerKeys with no sight, it only starts the worker
 * @property {[{ attack: number, burst: number, messiness: number, seed: number, end: number }, Uint32Array]} attacks times and lines in turn
 */

/** @type {{ [Type in keyof Searches]: (question: Searches[Type][0], onProgress: (share: number) => boolean) => Searches[Type][1] }} */
export const SEARCHES = {
  solve: (question, onProgress) =>
    wasm.solve(question, question.lines, question.save, question.lists, onProgress),
  cover: (question, onProgress) => wasm.cover(question, question.mirror, onProgress),
  setUps: (question, onProgress) => wasm.setUps(question, question.margin, question.following, onProgress),
  canClear: ({ board, queue, hold, moves }) => wasm.canClear(board, queue, hold, moves),
  deal({ boards, queue, hold, goal, isFair, moves, seed, ms }, onProgress) {
    const began = performance.now();
    const isStopped = (share = (performance.now() - began) / ms) => share >= 1 || onProgress(share);
    return wasm.deal(boards, queue, hold, goal, isFair, moves, seed, () => isStopped());
  },
  generate: ({ name, level, moves, seed, own }) =>
    wasm.generate(name, level, moves, seed, own?.boards ?? "", own?.pieces ?? ""),
  flaw: ({ theirs, ours, theme }) => wasm.flaw(theirs, ours, theme),
  dealOpener: ({ opener, number, offersAll, moves, seed }) =>
    wasm.dealOpener(opener, number, offersAll, moves, seed),
  openerStep: ({ branch: { opener, number, isMirrored }, placed, queue, moves }) =>
    wasm.openerStep(opener, number, isMirrored, placed, queue, moves),
  clearStep: ({ board, queue, moves }) => wasm.clearStep(board, queue, moves),
  partnerKeys: (sight) => (sight ? wasm.partnerKeys(...argumentsOf(sight)) : []),
  attacks: ({ attack, burst, messiness, seed, end }) => wasm.attacks(attack, burst, messiness, seed, end),
};
