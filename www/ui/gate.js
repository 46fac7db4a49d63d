// Every change of screen passes through here, so that input meant for the last screen does nothing to the next.
import { h } from "../base/dom.js";
import { later } from "../base/lifetime.js";
import { identityOf } from "./focus.js";

/** The longest wait between a double tap's halves. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_CLICK_MS = 500;

/** @param {EventTarget | null} target */
const controlAt = (target) => /** @type {Element | null} */ (target)?.closest(":not(.pads) > button,select");

export class Gate {
  /** Lies under a finger that has changed the screen, or over everything if that finger was playing. */
  #shield = h("div", { hidden: true, onmousedown: (/** @type {Event} */ event) => event.preventDefault() });
  /** @type {AbortController | undefined} */
  #shielding;
  #changedAt = 0;
  /** The latest press of a finger or a mouse. */
  #press = { downAt: 0, upAt: -Infinity, x: 0, y: 0, isTouch: false, isPlay: false, control: "" };
  #root;
  #signal;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.#root = root;
    this.#signal = signal;
    root.append(this.#shield);
    root.addEventListener("pointerdown", (event) => this.#notePress(event), true);
    root.addEventListener("click", (event) => this.#screenClick(event), true);
    for (const type of ["pointerup", "pointercancel"]) {
      const onLift = (/** @type {Event} */ { timeStamp }) => {
        this.#press.upAt = timeStamp;
        // A finger that scrolled the page was not half of a double tap.
        if (type === "pointercancel") this.#press.isTouch = false;
        if (this.#press.downAt < this.#changedAt) this.#raiseShield();
      };
      root.addEventListener(type, onLift, true);
    }
  }

  /** How long after the latest change an event was made. Before it, it was meant for something else. @param {Event} event */
  ageOf(event) {
    return event.timeStamp - this.#changedAt;
  }

  /** Another screen or card has appeared. */
  change() {
    this.#changedAt = performance.now();
    if (this.#isPressFresh) this.#raiseShield();
  }

  /** The same screen has been built again, which is a change if another control is now under the finger. */
  rebuilt() {
    const { x, y, control } = this.#press;
    if (!control || !this.#isPressFresh) return;
    const shadow = /** @type {ShadowRoot} */ (this.#root.getRootNode());
    const there = shadow.elementsFromPoint(x, y).map(controlAt).find(Boolean);
    if (!there || identityOf(there) !== control) this.change();
  }

  /** A slow phone can take a while to show what a tap asked for. */
  get #isPressFresh() {
    return performance.now() - this.#press.upAt < 2 * DOUBLE_TAP_MS;
  }

  /** @param {PointerEvent} event */
  #notePress({ target, timeStamp, clientX: x, clientY: y, pointerType }) {
    // A finger that goes on tapping goes on being ignored.
    if (target === this.#shield) return;
    const control = controlAt(target);
    this.#press = {
      downAt: timeStamp,
      upAt: Infinity,
      x,
      y,
      isTouch: pointerType === "touch",
      isPlay: !control && this.#root.dataset.phase === "playing",
      control: control ? identityOf(control) : "",
    };
  }

  #raiseShield() {
    const { x, y, isTouch, isPlay } = this.#press;
    if (!isTouch) return;
    const { left, top } = this.#root.getBoundingClientRect();
    this.#shield.className = isPlay ? "shield wide" : "shield";
    this.#shield.style.cssText = isPlay ? "" : `left:${x - left}px;top:${y - top}px`;
    this.#shield.hidden = false;
    this.#shielding?.abort();
    this.#shielding = later(this.#signal, DOUBLE_TAP_MS, () => (this.#shield.hidden = true));
  }

  /** @param {MouseEvent} event */
  #screenClick(event) {
    const { downAt, upAt, isTouch } = this.#press;
    // A key or a screen reader clicks with no press.
    const isPressed = event.detail > 0 && Math.abs(event.timeStamp - upAt) < DOUBLE_TAP_MS;
    const isSecondHalf = event.detail > 1 && !isTouch && this.ageOf(event) < DOUBLE_CLICK_MS;
    if ((isPressed ? downAt : event.timeStamp) >= this.#changedAt && !isSecondHalf) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
