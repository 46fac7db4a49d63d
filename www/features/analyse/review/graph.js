import { h, svg } from "../../../base/dom.js";

/** @import { Verdict } from "../../../engine/coach.js" */

const HEIGHT = 20;
/** How tall the bar of the least blunder is. */
const BLUNDER_HEIGHT = 10;
/** Bars in a longer game are drawn wider than their piece, so that they still show. */
const MOST_BARS = 150;
/** A shorter game leaves the rest of the graph empty. */
const FEWEST_BARS = 12;

/** The game from left to right: the stack's height, and a bar for what each move cost. It is also a slider. */
export class Graph {
  #picture = svg("svg", { preserveAspectRatio: "none", "aria-hidden": true });
  #slider = h("input", { type: "range", min: 0, max: 0 });
  node = h("div", "review-graph", this.#picture, this.#slider);
  #width = FEWEST_BARS;

  /** @param {string} label @param {(index: number) => void} onChoose */
  constructor(label, onChoose) {
    this.#slider.setAttribute("aria-label", label);
    this.#slider.addEventListener("input", () => onChoose(this.#slider.valueAsNumber));
    // The slider takes the keys; a pointer picks the bar under it.
    const point = (/** @type {PointerEvent} */ event) => {
      const { left, width } = this.node.getBoundingClientRect();
      if (event.buttons === 1) onChoose(Math.floor(((event.clientX - left) / width) * this.#width));
    };
    this.node.addEventListener("pointerdown", point);
    this.node.addEventListener("pointermove", point);
  }

  /** @param {Verdict[]} verdicts so far @param {number} chosen @param {string} description of the chosen one */
  draw(verdicts, chosen, description) {
    this.#width = Math.max(FEWEST_BARS, verdicts[0].count);
    const bar = Math.max(0.8, this.#width / MOST_BARS);
    const skyline = verdicts.map(({ height }, index) => `V${HEIGHT - Math.min(HEIGHT, height)}H${index + 1}`);
    const barsOf = (/** @type {string} */ name) => {
      const bars = verdicts.map(({ grade, loss }, index) => {
        const height = Math.min(HEIGHT, loss * BLUNDER_HEIGHT);
        return grade === name ? `M${index + 0.5 - bar / 2} ${HEIGHT}v${-height}h${bar}v${height}z` : "";
      });
      return svg("path", { class: name, d: bars.join("") });
    };
    this.#picture.setAttribute("viewBox", `0 0 ${this.#width} ${HEIGHT}`);
    this.#picture.replaceChildren(
      svg("path", { class: "skyline", d: `M0 ${HEIGHT}${skyline.join("")}V${HEIGHT}z` }),
      svg("path", { class: "cursor", d: `M${chosen + 0.5} 0V${HEIGHT}` }),
      ...["good", "inaccuracy", "mistake", "blunder"].map(barsOf),
    );
    this.#slider.max = String(verdicts.length - 1);
    this.#slider.value = String(chosen);
    this.#slider.setAttribute("aria-valuetext", description);
  }
}
