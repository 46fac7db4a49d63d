import { h } from "../base/dom.js";
import { translator } from "../base/text.js";
import { Afterglow } from "./afterglow.js";
import { VIEW_TEXT } from "./text.js";

/** @typedef {import("../engine/types.js").LockEvent} LockEvent */

/** No more than three flashes a second, however fast lines clear. */
const FLASH_GAP_MS = 350;
const CLEARS = /** @type {const} */ (["single", "double", "triple", "quad"]);

/**
 * The name of a clear worth naming, then its bonuses.
 * @param {LockEvent} lock
 * @param {import("../base/text.js").Language} language
 */
export function describeClear({ lines, spin, backToBack, combo, perfectClear }, language) {
  const t = translator(VIEW_TEXT, language);
  const name = [
    spin !== "none" && t(spin),
    (spin === "none" ? lines > 1 : lines > 0) && t(CLEARS[lines - 1]),
  ];
  const words = [
    perfectClear && t("perfectClear"),
    name.filter(Boolean).join(" "),
    lines > 0 && backToBack && t("backToBack"),
    lines > 0 && combo > 0 && t("combo", combo),
  ];
  return /** @type {string[]} */ (words.filter(Boolean));
}

/**
 * Feedback in the well. The browser runs these animations, so they cost a frame no script. Words lie
 * behind the blocks, and so never hide them.
 */
export class Effects {
  afterglow = new Afterglow();
  /** How far the piece that is about to lock was dropped. */
  #fall = 0;
  #lastFlash = -Infinity;
  /** @type {HTMLElement | undefined} */
  #callout;
  #well;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {HTMLElement} well */
  constructor(well) {
    this.#well = well;
    well.append(this.afterglow.canvas);
  }

  /** @param {import("../engine/types.js").GameEvent} event @param {import("./stage.js").Scene} scene */
  show(event, { language, effects, callouts }) {
    const moving = effects && !this.#reducedMotion.matches;
    if (event.type === "levelUp") {
      this.#play(h("div", "callout level", translator(VIEW_TEXT, language)("levelUp")), moving);
    } else if (event.type === "hardDrop") {
      this.#fall = event.rows;
    } else if (event.type === "lock" || event.type === "clear") {
      if (event.lines > 0 || event.spin !== "none") {
        if (callouts) this.#say(describeClear(event, language), event, moving);
        if (moving && event.lines > 0) this.#flashRows(event);
      }
      if (moving && event.type === "lock")
        this.afterglow.show(event, this.#fall, !event.lines && this.#mayFlash());
      this.#fall = 0;
    }
  }

  /** @param {string[]} words @param {LockEvent} lock @param {boolean} moving */
  #say([first, ...rest], { spin, perfectClear }, moving) {
    if (!first) return;
    this.#callout?.remove();
    const kind = spin !== "none" && !perfectClear ? "callout spin" : "callout";
    this.#callout = h("div", kind, h("strong", {}, first), ...rest.map((word) => h("div", {}, word)));
    this.#play(this.#callout, moving);
  }

  /** @param {HTMLElement} callout @param {boolean} moving */
  #play(callout, moving) {
    const entrance = { opacity: 0, transform: moving ? "scale(.8)" : "none" };
    const shown = { opacity: 1, transform: "none" };
    this.#animate(
      callout,
      [entrance, { ...shown, offset: 0.08 }, { ...shown, offset: 0.75 }, { opacity: 0 }],
      1300,
    );
  }

  /** @param {LockEvent} lock */
  #flashRows({ rows }) {
    // Past the limit, a thin line marks each row instead.
    const from = this.#mayFlash() ? { opacity: 0.7 } : { opacity: 0.7, transform: "scaleY(.1)" };
    for (const y of rows) {
      this.#animate(box("sweep", 0, y, 10, 1), [from, { opacity: 0, transform: "scale(1.1,.05)" }], 280);
    }
  }

  #mayFlash() {
    const allowed = performance.now() - this.#lastFlash >= FLASH_GAP_MS;
    if (allowed) this.#lastFlash = performance.now();
    return allowed;
  }

  /** @param {HTMLElement} node @param {Keyframe[]} keyframes @param {number} duration */
  #animate(node, keyframes, duration) {
    node.classList.add("effect");
    node.setAttribute("aria-hidden", "true");
    this.#well.append(node);
    node.animate(keyframes, { duration, fill: "forwards" }).onfinish = () => node.remove();
  }

  clear() {
    for (const node of this.#well.querySelectorAll(".effect")) node.remove();
  }
}

/** A rectangle of the well, in cells. @param {string} name @param {...number} sides x, y, width, height */
export function box(name, ...sides) {
  const node = h("i", name);
  node.style.cssText = ["left", "bottom", "width", "height"]
    .map((side, index) => `${side}:calc(var(--cell)*${sides[index]})`)
    .join(";");
  return node;
}
