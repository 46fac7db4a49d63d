// The embed as readers will see it, and recording a solution in it.
import { fill, h, setText } from "../../../base/dom.js";
import { within } from "../../../base/lifetime.js";
import { explain } from "../../../ui/error-text.js";
import { contain } from "../../../figure/nested.js";
import { button } from "../../../ui/widgets.js";
import { goalOf, hasSolution, positionOf, solutionOf } from "./draft.js";
import { doubtAbout } from "./solvable.js";

/** @typedef {HTMLElement & { start(): Promise<void>, game: import("../../../engine/index.js").Game | null }} StackwellGame */

export class Preview {
  #frame = contain(h("div", "preview-frame"));
  #doubt = h("p", { class: "caution", role: "status" });
  #check = new AbortController();
  #status = h("p", { class: "about", role: "status" });
  #record = button("", () => (this.#isRecording ? this.#finish() : this.#begin()));
  #discard;
  #recorder;
  /** @type {StackwellGame | undefined} */
  #element;
  /** @type {import("./draft.js").Reading | undefined} */
  #reading;
  #isRecording = false;
  #bench;

  /** @param {import("./index.js").Bench} bench */
  constructor(bench) {
    const { t, draft, change } = (this.#bench = bench);
    this.#discard = button(t("discard"), () => {
      this.#record.focus();
      change({ solution: "" });
    });
    this.#recorder = h("div", "actions", this.#record, this.#discard, this.#status);
    this.#frame.addEventListener("solved", () => this.#isRecording && this.#finish());
    this.#frame.classList.toggle("tall", draft.source === "mode");
    this.node = h("section", "preview", h("h3", {}, t("preview")), this.#frame, this.#doubt, this.#recorder);
    this.#describe();
  }

  /** @param {import("./draft.js").Reading} reading */
  show(reading) {
    const isSame = JSON.stringify(reading.attributes) === JSON.stringify(this.#reading?.attributes);
    this.#reading = reading;
    if (!isSame) this.#mount(reading.attributes);
    if (!isSame) this.#question(hasSolution(this.#bench.draft) ? undefined : reading.options);
    this.#describe();
  }

  /** Warns of a puzzle that may have no solution. @param {import("../../../engine/types.js").Options} [options] */
  async #question(options) {
    this.#check.abort();
    const check = (this.#check = within(this.#bench.signal));
    setText(this.#doubt, "");
    const doubt = options && (await doubtAbout(options, check.signal).catch(() => {}));
    if (doubt && !check.signal.aborted) setText(this.#doubt, this.#bench.t(doubt));
    check.abort();
  }

  /** @param {string} reason why there is nothing to show @param {import("../../../base/dom.js").Child} [remedy] */
  showNothing(reason, remedy) {
    this.#reading = this.#element = undefined;
    this.#isRecording = false;
    this.#question();
    fill(this.#frame, h("div", "menu", h("p", "about", reason), remedy));
    this.#describe();
  }

  /** @param {Record<string, string>} attributes */
  #mount(attributes) {
    const { look } = this.#bench.context;
    const element = /** @type {StackwellGame} */ (document.createElement("stackwell-game"));
    // Where the reader's own look is asked for, the blogger is the reader.
    const shown = { theme: look.theme, lang: look.language, ...attributes };
    for (const [name, value] of Object.entries(shown)) element.setAttribute(name, value);
    this.#isRecording = false;
    fill(this.#frame, (this.#element = element));
    return element;
  }

  /** @param {string} [news] */
  #describe(news) {
    const { t, draft } = this.#bench;
    const isSolved = hasSolution(draft);
    this.#recorder.hidden = draft.source === "mode";
    this.#record.disabled = !this.#element;
    this.#discard.hidden = !isSolved || this.#isRecording;
    this.#frame.classList.toggle("recording", this.#isRecording);
    setText(this.#record, t(this.#isRecording ? "keep" : isSolved ? "recordAgain" : "record"));
    setText(this.#status, news ?? t(this.#isRecording ? "recording" : isSolved ? "recorded" : "recordAbout"));
  }

  async #begin() {
    const { draft } = this.#bench;
    const attributes = { ...this.#reading?.attributes };
    // A new solution need not match the old one.
    if (attributes.goal === "match" && hasSolution(draft)) delete attributes.goal;
    const element = this.#mount(attributes);
    this.node.scrollIntoView({ block: "nearest" });
    try {
      await element.start();
      this.#isRecording = element === this.#element;
      this.#describe();
    } catch (error) {
      if (element === this.#element) this.#describe(explain(this.#bench.context, error));
    }
  }

  async #finish() {
    const { t, draft, change } = this.#bench;
    const [game, reading] = [this.#element?.game, this.#reading];
    const [replay, state] = [game?.replay(), game?.state()];
    const [solutionFor, solutionGoal] = [positionOf(draft), goalOf(draft)];
    this.#isRecording = false;
    // The preview is about to be replaced, and would take the focus with it.
    this.#record.focus({ preventScroll: true });
    try {
      const solution = replay && reading && (await solutionOf(replay, reading));
      if (!solution) return this.#describe(t("nothingPlaced"));
      if (state?.goal && state.end !== "goal") return this.#describe(t("unmet"));
      this.#reading = undefined;
      change({ ...solution, solutionFor, solutionGoal });
    } catch (error) {
      this.#describe(explain(this.#bench.context, error));
    }
  }
}
