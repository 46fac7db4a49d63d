// The page's end of the solver.
import wasmUrl from "../../build/drills/bindings_bg.wasm";
import { onAbort, within } from "../base/lifetime.js";
import { refusal } from "../engine/checks.js";
import { checkedLines } from "../engine/fumen-text.js";
import { compileModule, once } from "../engine/module.js";
import solvingUrl from "./solving.js?worker";
import { startThread } from "./thread.js";

/** @import { ClearOptions, ClearReport } from "../engine/types.js" */

const compile = once(() => compileModule(wasmUrl));

/** Answers one question at a time, in the order asked. Its thread starts with the first. */
export class Solver {
  /** @type {import("./thread.js").Connection | undefined} */
  #thread;
  /** @type {import("./thread.js").Listener} */
  #hear = () => {};
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {keyof typeof import("../engine/solver.js").SEARCHES} type
   * @param {unknown[]} values
   * @param {Pick<ClearOptions, "signal" | "onProgress">} [control] the signal stops this search
   * @returns {Promise<any>}
   */
  ask(type, values, { signal = new AbortController().signal, onProgress } = {}) {
    const answer = this.#last.then(async () => {
      this.#thread ??= await startThread(solvingUrl, await compile(), (message) => this.#hear(message));
      const question = within(signal);
      let isAnswered = false;
      return new Promise((resolve, reject) => {
        this.#hear = (message) => {
          if (message.type === "progress") return onProgress?.(message.share);
          if (message.type === "info") return;
          isAnswered = true;
          question.abort();
          return message.type === "error" ? reject(new Error(message.reason)) : resolve(message.answer);
        };
        onAbort(question.signal, () => isAnswered || (this.close(), reject(signal.reason)));
        this.#thread?.send({ type, values });
      });
    });
    this.#last = answer.catch(() => {});
    return answer;
  }

  close() {
    this.#thread?.close();
    this.#thread = undefined;
  }

  /** @param {ClearOptions} options @returns {Promise<ClearReport>} */
  async solve(options) {
    if (typeof options !== "object" || !options) throw refusal("options", "an object", options);
    const { lines, hold = true, flips = false, solutions: lists = false } = options;
    if (lines !== undefined && !(Number.isInteger(lines) && lines >= 1 && lines <= 6))
      throw refusal("lines", "a whole number from 1 to 6", lines);
    for (const [name, value] of Object.entries({ hold, flips, solutions: lists }))
      if (typeof value !== "boolean") throw refusal(name, "true or false", value);
    const codec = () => import("../engine/fumen.js");
    let board = checkedLines("board", options.board ?? "");
    if (/@|%(25)*40/.test(board)) board = (await (await codec()).decodeFumen(board))[0].board.join("/");
    const queue = checkedLines("queue", options.queue).normalize("NFKC");
    /** @type {import("../engine/solver.js").Report} */
    const { failing, solutions, leftover, ...counts } = await this.ask(
      "solve",
      [board, lines ?? 0, queue, hold, flips, lists],
      options,
    );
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
}

const shared = new Solver();

/** @param {ClearOptions} options */
export const solvePerfectClear = (options) => shared.solve(options);
