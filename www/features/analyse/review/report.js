// The answer to a mode's own question, which stands above the moves.
import { fill, h } from "../../../base/dom.js";
import { within } from "../../../base/lifetime.js";
import { startCoach } from "../../../workers/coach.js";
import { optionsOfGame, timeline, watchGame } from "../../../engine/index.js";
import { digReport } from "./dig.js";
import "./report.css";
import { sprintReport } from "./sprint.js";
import { versusReport } from "./versus.js";

/**
 * @typedef {object} Subject
 * @property {import("../../../ui/types.js").Context} context
 * @property {import("./text.js").Translate} t
 * @property {string[]} replays the board under review, then any other
 * @property {() => string[]} names of their players
 * @property {(index: number) => void} reveal goes to that move
 */

/**
 * @typedef {Subject & import("../../../engine/coach.js").Account & {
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

  get exists() {
    return Boolean(this.#write);
  }

  /** It has a coach of its own, so that it need not wait for the verdicts. @param {AbortSignal} signal */
  async run(signal) {
    this.#render();
    if (!this.#write || this.#isDone) return;
    const life = within(signal);
    try {
      const ask = startCoach(life.signal);
      const account = await ask("account", { replay: this.#subject.replays[0] });
      const show = (/** @type {() => Parts} */ draw) => ((this.#draw = draw), this.#render());
      await this.#write({
        ...this.#subject,
        ...account,
        ask,
        show,
        state: this.#state,
        options: this.#options,
      });
      this.#isDone = true;
    } finally {
      life.abort();
    }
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
