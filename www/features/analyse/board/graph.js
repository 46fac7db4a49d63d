// The scrubber: what happened when and, once the coach has looked, how good the position was.
import { h, svg } from "../../../base/dom.js";
import { formatTime } from "../../../base/text.js";
import { timeline, watchGame } from "../../../engine/index.js";

/** @import { Verdict } from "../../../engine/coach.js" */

const HEIGHT = 100;
/** For each aim: an ordinary position's value, and how far from it reaches half way to an edge. */
const SCALES = { attack: [-2, 9], lines: [-1.5, 2.5], dig: [-1, 3] };
const MARKS = /** @type {const} */ (["value", "clears", "attacks", "inaccuracy", "mistake", "blunder"]);

/** @param {Verdict} verdict */
function heightOf({ aim, value }) {
  const [usual, span] = SCALES[aim];
  return (HEIGHT / 2) * (1 - (value - usual) / (Math.abs(value - usual) + span));
}

export class Graph {
  #paths = Object.fromEntries(MARKS.map((name) => [name, svg("path", { class: name })]));
  slider;
  node;
  #end;

  /** @param {string} replay of one board @param {number} end @param {(time: number) => void} onChoose */
  constructor(replay, end, onChoose) {
    const box = { viewBox: `0 0 ${end || 1} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": true };
    this.slider = h("input", { type: "range", max: end, oninput: () => onChoose(this.slider.valueAsNumber) });
    this.node = h("div", "marks", svg("svg", box, ...Object.values(this.#paths)), this.slider);
    this.#end = end;
    const game = watchGame(replay);
    const { locks } = timeline(game);
    const clears = locks
      .filter(({ lines }, at) => lines > (locks[at - 1]?.lines ?? 0))
      .map(({ time }) => time);
    const attacks = clears.filter((time) => (game.tick(time), game.state().lastLock?.attack));
    game.free();
    this.#draw(
      "clears",
      clears.map((time) => `M${time} ${HEIGHT}v-14`),
    );
    this.#draw(
      "attacks",
      attacks.map((time) => `M${time} ${HEIGHT}v-24`),
    );
  }

  /** @param {(typeof MARKS)[number]} name @param {string[]} strokes */
  #draw(name, strokes) {
    this.#paths[name].setAttribute("d", strokes.join(""));
  }

  /** @param {number} time */
  point(time) {
    this.slider.value = String(time);
    this.slider.setAttribute("aria-valuetext", formatTime(time, 1));
  }

  /** @param {Verdict[]} verdicts so far */
  drawVerdicts(verdicts) {
    const gap = verdicts.findIndex((verdict) => !verdict);
    const known = gap < 0 ? verdicts : verdicts.slice(0, gap);
    const edge = known.length === known[0]?.count ? `H${this.#end}` : "";
    const outline = known.map((verdict) => `L${verdict.time} ${heightOf(verdict)}`);
    this.#draw("value", [`M0 ${HEIGHT}`, ...outline, `${edge}V${HEIGHT}`]);
    for (const name of /** @type {const} */ (["inaccuracy", "mistake", "blunder"])) {
      const marked = verdicts.filter(({ grade }) => grade === name);
      this.#draw(
        name,
        marked.map((verdict) => `M${verdict.time} ${heightOf(verdict)}h0`),
      );
    }
  }
}
