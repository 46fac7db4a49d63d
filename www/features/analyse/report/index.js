// The answer to a mode's own question.
import { fill, h } from "../../../base/dom.js";
import { optionsOfGame, timeline, watchGame } from "../../../engine/index.js";
import { wordsOf } from "../../../ui/text.js";
import { digReport } from "./dig.js";
import "./report.css";
import { sprintReport } from "./sprint.js";
import { REPORT_TEXT } from "./text.js";
import { versusReport } from "./versus.js";

/**
 * @typedef {object} Subject
 * @property {import("../../../ui/types.js").Context} context
 * @property {string[]} replays the board under review, then any other
 * @property {string[]} names of their players
 * @property {(index: number) => void} reveal goes to that move
 */

/**
 * @typedef {Subject & import("../../../engine/coach.js").Account & {
 *   t: import("./text.js").Translate,
 *   ask: import("../../../workers/coach.js").Ask,
 *   state: import("../../../engine/types.js").State,
 *   options: import("../../../engine/types.js").Options,
 *   show: (draw: () => Parts) => void,
 * }} Inquiry
 */
/** @typedef {{ question: string, answer: string[], columns: import("../../../base/dom.js").Child[][] }} Parts */

/** @type {Record<string, ((inquiry: Inquiry) => Promise<void>) | undefined>} */
const REPORTS = { sprint: sprintReport, dig: digReport, versus: versusReport };
/** A shorter game has no story to tell. */
const FEWEST_PIECES = 5;

export class Report {
  node = h("section", { class: "review-report", hidden: true });
  /** @type {(() => Parts) | undefined} */
  #draw;
  #isDone = false;
  #subject;
  #state;
  #options;
  #write;

  /** @param {Subject} subject */
  constructor(subject) {
    const game = watchGame(subject.replays[0]);
    this.#subject = subject;
    this.#state = timeline(game).result;
    this.#options = optionsOfGame(game);
    game.free();
    const { goal, pieces, mode } = this.#state;
    this.#write = !goal && pieces >= FEWEST_PIECES ? REPORTS[mode] : undefined;
  }

  /** @param {AbortSignal} signal @param {import("../../../workers/coach.js").Ask} coach */
  async run(signal, coach) {
    if (!this.#write || this.#isDone) return;
    /** @type {typeof coach} */
    const ask = async (type, question) => (signal.throwIfAborted(), coach(type, question));
    const [subject, state, options] = [this.#subject, this.#state, this.#options];
    const account = await ask("account", { replay: subject.replays[0] });
    const show = (/** @type {() => Parts} */ draw) => ((this.#draw = draw), this.#render());
    const t = wordsOf(subject.context, REPORT_TEXT);
    await this.#write({ ...subject, ...account, t, ask, show, state, options });
    this.#isDone = true;
  }

  #render() {
    if (!this.#draw) return;
    const { question, answer, columns } = this.#draw();
    this.node.hidden = false;
    fill(
      this.node,
      h("h3", {}, question),
      h("p", "answer", answer.filter(Boolean).join(this.#subject.context.look.language === "en" ? " " : "")),
      h("div", "halves", ...columns.map((parts) => h("div", {}, ...parts))),
    );
  }
}
