import { failure } from "./failure.js";

/** Marks a failed import as the download that it was. @template Module @param {Promise<Module>} loading */
export const loaded = (loading) =>
  loading.catch((error) => Promise.reject(Object.assign(error, { code: "download" })));

/** Loads what the attributes ask for and opens it, or shows why it cannot. */
export class Loader {
  hasEngine = false;
  /** What is keeping the game from starting. @type {unknown} */
  error;
  /** @type {Promise<void> | undefined} */
  #pending;
  #app;
  #signal;

  /** @param {import("./app.js").App} app @param {AbortSignal} signal */
  constructor(app, signal) {
    this.#app = app;
    this.#signal = signal;
  }

  get isBusy() {
    return this.#pending !== undefined;
  }

  /** Overtakes any earlier load. */
  start() {
    const { config, root } = this.#app;
    this.error = undefined;
    const pending = this.#load()
      .catch((error) => config === this.#app.config && this.fail(error))
      .then(() => {
        if (this.#pending !== pending) return;
        this.#pending = undefined;
        root.classList.remove("waiting");
      });
    this.#pending = pending;
  }

  /** Shows that something is waiting for the load, and resolves once that has ended, well or badly. */
  async finish() {
    this.#app.root.classList.toggle("waiting", this.isBusy);
    while (this.#pending) await this.#pending;
  }

  async #load() {
    const app = this.#app;
    const { config } = app;
    const isStale = () => config !== app.config || this.#signal.aborted;
    if (config.error) throw config.error;
    const [diagrams] = await Promise.all([
      config.isDiagram && loaded(import("./diagram/index.js")),
      app.engine.init(),
    ]);
    if (isStale()) return;
    this.hasEngine = true;
    if (diagrams) {
      const diagram = await diagrams.fromAttributes(app);
      if (!isStale()) app.enter(diagram);
    } else if (config.replay) {
      const { Viewer } = await loaded(import("./replay/index.js"));
      if (!isStale()) app.enter(new Viewer(app, config.replay, { isLinked: true }));
    } else {
      // Only the engine can check the attributes.
      app.newGame().free();
      const parked = app.restoreMatch();
      if (app.match && !parked && (config.mode ?? app.match.mode) === app.match.mode) app.returnToMatch();
      else app.screens.refresh();
    }
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.#signal.aborted) return;
    this.error = error;
    this.#app.setPhase("failed");
    this.#app.screens.show(() => failure(this.#app, error));
  }
}
