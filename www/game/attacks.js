import { h } from "../base/dom.js";
import { messages } from "../base/text.js";
import { wordsOf } from "../ui/text.js";
import { inSpareFrame } from "../view/spare-frames.js";

/** @import { Seat } from "../play/seat.js" */

/** No longer than garbage waits, so that an attack is seen to land before it can rise. */
const FLIGHT_MS = 480;
/** Attacks that follow each other within this are one spike. */
const SPIKE_MS = 1600;
/** A board that has leapt further than this is catching up, and its attacks are old news. */
const LEAP_MS = 1500;

const ATTACK_TEXT = messages({
  spike: ["Spike", "爆发"],
  cancelled: ["Cancelled", "抵消"],
});

/** Shows what two boards send each other. It reads their frames, and decides nothing. */
export class Attacks {
  /** @type {{ seat: Seat, time: number, attack: number, sent: number, spike: number, sentAt: number, label?: HTMLElement }[]} */
  #sides = [];
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  arrange() {
    const { seats } = this.#table;
    if (seats[0] === this.#sides[0]?.seat) return;
    this.#sides = seats.map((seat) => {
      const { time, attack, sent } = seat.read();
      return { seat, time, attack, sent, spike: 0, sentAt: -Infinity };
    });
  }

  onFrame() {
    if (this.#sides.length < 2) return;
    this.#sides.forEach((side, place) => {
      const { time, attack, sent } = side.seat.read();
      const [made, lines, hasLeapt] = [attack - side.attack, sent - side.sent, time - side.time > LEAP_MS];
      Object.assign(side, { time, attack, sent });
      if (made <= 0 || hasLeapt) return;
      const isSpike = time - side.sentAt <= SPIKE_MS;
      side.spike = made + (isSpike ? side.spike : 0);
      side.sentAt = time;
      const { spike } = side;
      const soon = (/** @type {() => void} */ show) =>
        inSpareFrame(() => this.#table.signal.aborted || this.#sides[place] !== side || show());
      if (lines > 0) soon(() => this.#throw(place, lines));
      if (isSpike) soon(() => this.#label(place, "spike", spike));
      else if (lines < made) soon(() => this.#label(place, "cancelled", made - lines));
    });
  }

  /** @param {number} place @param {"spike" | "cancelled"} kind @param {number} lines */
  #label(place, kind, lines) {
    const side = this.#sides[place];
    const word = wordsOf(this.#table.context, ATTACK_TEXT)(kind);
    side.label?.remove();
    side.label = h("p", `tally-up ${kind}`, h("strong", {}, String(lines)), h("span", {}, word));
    const shown = { opacity: 1, scale: 1 };
    const entrance = { opacity: 1, scale: this.#mayMove ? 1.4 : 1 };
    const keyframes = [entrance, { ...shown, offset: 0.1 }, { ...shown, offset: 0.85 }, { opacity: 0 }];
    show(side.seat.stage.well, side.label, keyframes, SPIKE_MS);
  }

  get #mayMove() {
    return this.#table.context.settings.values.effects && !this.#reducedMotion.matches;
  }

  /** From the middle of one well to the top of the other's meter. @param {number} place @param {number} lines */
  #throw(place, lines) {
    const { area } = this.#table;
    const whole = area.getBoundingClientRect();
    const scale = whole.width / area.offsetWidth;
    /** @param {HTMLElement} node @param {number} down as a share of its height */
    function pointOf(node, down) {
      const { left, top, width, height } = node.getBoundingClientRect();
      return `${(left + width / 2 - whole.left) / scale}px ${(top + height * down - whole.top) / scale}px`;
    }
    const from = pointOf(this.#sides[place].seat.stage.well, 0.6);
    const to = pointOf(this.#sides[1 - place].seat.stage.meter, 0);
    const node = h("b", place ? "attack theirs" : "attack", String(lines));
    node.style.setProperty("--lines", String(lines));
    const keyframes = [
      { translate: this.#mayMove ? from : to, easing: "cubic-bezier(.5,0,.7,1)" },
      { translate: to, opacity: 1, offset: 0.8 },
      { translate: to, opacity: 0 },
    ];
    show(area, node, keyframes, FLIGHT_MS / 0.8);
  }
}

/** @param {HTMLElement} parent @param {HTMLElement} node @param {Keyframe[]} keyframes @param {number} duration */
function show(parent, node, keyframes, duration) {
  node.classList.add("effect");
  node.setAttribute("aria-hidden", "true");
  parent.append(node);
  node.animate(keyframes, { duration, fill: "forwards" }).onfinish = () => node.remove();
}
