// The one way to ask a search: in a worker if there can be one, and otherwise on the page.
import { onAbort, within } from "../base/lifetime.js";
import { compileModule, downloaded, once } from "../engine/module.js";

/** @import { Reply, Request } from "./serve.js" */
/** @typedef {{ send: (request: Request) => void, close: () => void }} Thread */
/** @typedef {{ script: URL, compile: () => Promise<WebAssembly.Module> }} Program its script exports `start`: see serve.js */
/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void }} Control the signal stops this one search */
/** @typedef {{ request: Request, resolve: (answer: any) => void, reject: (error: unknown) => void } & Control} Question */

/** Its wasm is compiled once, however many workers run it. @param {URL} script @param {URL} wasm @returns {Program} */
export const programOf = (script, wasm) => ({ script, compile: once(() => compileModule(wasm)) });

/** Answers in the order asked. Its thread starts with the first question. An error keeps its code and values. */
export class Searcher {
  /** @type {Promise<Thread> | undefined} */
  #starting;
  /** @type {Thread | undefined} */
  #thread;
  /** @type {Map<number, Question>} */
  #waiting = new Map();
  #count = 0;
  /** Why the thread stopped, until an asker has been told. @type {Error | undefined} */
  #crash;
  #program;
  #life;

  /** @param {Program} program @param {AbortSignal} life */
  constructor(program, life) {
    this.#program = program;
    this.#life = life;
    onAbort(life, () => this.#fail(life.reason));
  }

  /** @param {string} type @param {unknown} [question] @param {Control} [control] @returns {Promise<any>} */
  async ask(type, question, { signal = this.#life, onProgress } = {}) {
    for (const each of [this.#life, signal]) each.throwIfAborted();
    const crash = this.#crash;
    this.#crash = undefined;
    if (crash) throw crash;
    const [request, asking] = [{ id: this.#count++, type, question }, within(signal)];
    const answer = new Promise((resolve, reject) =>
      this.#waiting.set(request.id, { request, resolve, reject, onProgress }),
    );
    onAbort(asking.signal, () => this.#withdraw(request.id, signal.reason));
    this.#send(request);
    return answer.finally(() => asking.abort());
  }

  /** @param {Request} request */
  async #send(request) {
    const starting = (this.#starting ??= this.#start());
    try {
      const thread = await starting;
      if (starting !== this.#starting) return thread.close();
      this.#thread = thread;
      // After the frame in hand, since the worker that it wakes may take this thread's core.
      setTimeout(() => thread === this.#thread && thread.send(request));
    } catch (error) {
      if (starting === this.#starting) this.#fail(error);
    }
  }

  async #start() {
    const { script, compile } = this.#program;
    const module = await compile();
    return startWorker(script, module, this.#hear).catch(async () =>
      (await downloaded("a search", import(/* @vite-ignore */ script.href))).start(module, this.#hear),
    );
  }

  #hear = (/** @type {Reply} */ { id, answer, share, error }) => {
    const failure = error && Object.assign(new Error(), error);
    if (id === undefined) {
      if (this.#waiting.size === 0) this.#crash = failure;
      return this.#fail(failure);
    }
    const question = this.#waiting.get(id);
    if (share !== undefined) return question?.onProgress?.(share);
    this.#waiting.delete(id);
    if (failure) question?.reject(failure);
    else question?.resolve(answer);
  };

  /** A search stops only with its thread, so the other questions go to a new one. @param {number} id @param {unknown} reason */
  #withdraw(id, reason) {
    this.#waiting.get(id)?.reject(reason);
    if (!this.#waiting.delete(id)) return;
    this.#close();
    for (const { request } of this.#waiting.values()) this.#send(request);
  }

  /** @param {unknown} error */
  #fail(error) {
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
    this.#close();
  }

  #close() {
    this.#thread?.close();
    this.#thread = this.#starting = undefined;
  }
}

/**
 * A worker's script must be of the page's origin, but it may import a module from any.
 * @param {URL} script
 * @param {WebAssembly.Module} module
 * @param {(reply: Reply) => void} hear
 * @returns {Promise<Thread>}
 */
async function startWorker(script, module, hear) {
  const source = `onmessageerror = () => postMessage(false);
    onmessage = ({ data }) => import(${JSON.stringify(script)})
      .then(({ start }) => start(data, (reply) => postMessage(reply)))
      .then(({ send }) => { onmessage = ({ data }) => send(data); postMessage(true); }, onmessageerror);`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let started;
  try {
    const worker = (started = new Worker(url));
    await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
      worker.onerror = (event) => reject(event.preventDefault());
      worker.postMessage(module);
    });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ error: { message } });
    return {
      send: (request) => worker.postMessage(request),
      close() {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      },
    };
  } catch (error) {
    started?.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
}
