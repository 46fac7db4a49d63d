// What a lock looks like. The browser runs these animations, so they cost a frame no script. All of it is outside
// the well's walls or behind its blocks.
import { h } from "../../base/dom.js";
import { translator } from "../../base/text.js";
import { box } from "../box.js";
import { inSpareFrame } from "../spare-frames.js";
import { Afterglow } from "./afterglow.js";
import "./effects.css";
import { CLEAR_TEXT, calloutOf } from "./words.js";

export { describeClear } from "./words.js";

/** @import { LockEvent } from "../../engine/types.js" */
/** @typedef {import("../stage.js").Scene & { colours: string[] }} Setting */

/** No more than three flashes a second, however fast lines clear. */
const FLASH_GAP_MS = 350;
const BURST = { duration: 340, easing: "ease-out" };

/** 0 for a single, 1 for more, 2 for four lines or a spin, and 3 for a perfect clear. @param {LockEvent} lock */
const weightOf = ({ lines, spin, perfectClear }) =>
  perfectClear ? 3 : lines >= 4 || spin !== "none" ? 2 : Number(lines > 1);

/** @param {number} count */
const cells = (count) => `calc(var(--cell)*${count})`;

/** @param {string} transform to grow from @param {number} offset at which it begins to fade */
const outwards = (transform, offset) => [
  { transform },
  { opacity: 1, offset },
  { transform: "none", opacity: 0 },
];

export class Effects {
  #afterglow = new Afterglow();
  /** How far the piece that is about to lock was dropped. */
  #fall = 0;
  #lastFlash = -Infinity;
  /** Counts the games shown, so that what waits for a frame is not shown over the next. */
  #game = 0;
  /** @type {HTMLElement | undefined} */
  #callout;
  #well;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {HTMLElement} well */
  constructor(well) {
    this.#well = well;
    well.append(this.#afterglow.canvas);
  }

  /** @param {import("../../engine/types.js").GameEvent} event @param {Setting} setting */
  show(event, setting) {
    if (event.type === "hardDrop") this.#fall = event.rows;
    if (event.type === "levelUp") this.#soon(() => this.#sayLevelUp(setting));
    if (event.type !== "lock" && event.type !== "clear") return;
    const tone = `weight-${weightOf(event)}${event.spin === "none" ? "" : " spun"}`;
    if (this.#mayMove(setting)) {
      if (event.lines > 0) this.#soon(() => this.#burst(event, tone, setting));
      if (event.type === "lock")
        this.#afterglow.show(event, this.#fall, !event.lines && this.#mayFlash(), setting);
    }
    if (setting.callouts && (event.lines > 0 || event.spin !== "none"))
      this.#soon(() => this.#say(calloutOf(event, setting), tone, setting, event.combo));
    this.#fall = 0;
  }

  /** @param {() => void} show */
  #soon(show) {
    const game = this.#game;
    inSpareFrame(() => game === this.#game && show());
  }

  /** @param {Setting} setting */
  #sayLevelUp(setting) {
    const words = h("p", "level", translator(CLEAR_TEXT, setting.language)("levelUp"));
    if (this.#callout?.isConnected) this.#callout.append(words);
    else this.#say([words], "", setting);
  }

  /** @param {Setting} setting */
  #mayMove({ effects }) {
    return effects && !this.#reducedMotion.matches;
  }

  /** @param {import("../../base/dom.js").Child[]} parts @param {string} tone @param {Setting} setting */
  #say(parts, tone, setting, combo = 0) {
    if (parts.length === 0) return;
    this.#callout?.remove();
    this.#callout = h("div", `callout ${tone}`, ...parts);
    this.#callout.style.setProperty("--heat", String(Math.min(1, combo / 10)));
    const shown = { opacity: 1, transform: "none" };
    const entrance = { opacity: 0, transform: this.#mayMove(setting) ? "scale(1.35)" : "none" };
    const keyframes = [entrance, { ...shown, offset: 0.07 }, { ...shown, offset: 0.8 }, { opacity: 0 }];
    this.#animate(this.#callout, keyframes, { duration: 1600 });
  }

  /** The rows leave through both walls, harder as the clear is worth more. @param {LockEvent} lock @param {string} tone @param {Setting} setting */
  #burst(lock, tone, { colours, rows: height }) {
    const { rows, combo, perfectClear } = lock;
    const weight = weightOf(lock);
    const reach = 0.9 + weight * 0.8 + Math.min(combo, 10) * 0.12;
    const [low, span] = [rows[0], Math.max(...rows) - rows[0] + 1];
    // Every element costs this frame a layout, and every animation a layer, so a side has only two.
    for (const way of [-1, 1]) {
      const [side, wall] = way < 0 ? ["left", -0.3] : ["right", 10.3];
      const jets = box(`jets ${side} ${tone}`, wall + Math.min(0, way * reach), low, reach, span);
      jets.style.backgroundPosition = String(rows.map((y) => `left 0 bottom ${cells(y - low + 0.15)}`));
      jets.style.backgroundImage = String(rows.map(() => "var(--jet)"));
      this.#animate(jets, outwards("scaleX(.3)", 0.3), BURST);
      if (weight < 2) continue;
      const sparks = box("sparks", wall + way * 0.3 - 0.2, low + span / 2, 0.35, 0.35);
      const shadows = Array.from({ length: weight * weight + 2 }, (_, count) => {
        const [across, down] = [
          way * (0.5 + Math.random() * 2),
          (0.2 - Math.random()) * (perfectClear ? 10 : 4),
        ];
        return `${cells(across)} ${cells(down)} ${colours[perfectClear ? 1 + (count % 7) : lock.kind]}`;
      });
      sparks.style.boxShadow = String(shadows);
      this.#animate(sparks, outwards("scale(.2)", 0.7), { ...BURST, duration: 300 * weight + 100 });
    }
    if (weight < 2) return;
    this.#well.animate({ translate: ["0 0", `0 ${weight * 0.35}%`, "0 0"], offset: [0, 0.25, 1] }, 220);
    if (!this.#mayFlash()) return;
    const floor = perfectClear ? 0 : rows[0];
    const bloom = box(
      `bloom ${tone}`,
      0,
      floor,
      10,
      Math.min(perfectClear ? 20 : 9, Math.min(20, height) - floor),
    );
    this.#animate(bloom, [{ opacity: 1 }, { opacity: 0 }], { ...BURST, duration: perfectClear ? 1400 : 450 });
  }

  #mayFlash() {
    const allowed = performance.now() - this.#lastFlash >= FLASH_GAP_MS;
    if (allowed) this.#lastFlash = performance.now();
    return allowed;
  }

  /** @param {HTMLElement} node @param {Keyframe[]} keyframes @param {KeyframeAnimationOptions} timing */
  #animate(node, keyframes, timing) {
    node.classList.add("effect");
    node.setAttribute("aria-hidden", "true");
    this.#well.append(node);
    node.animate(keyframes, { ...timing, fill: "forwards" }).onfinish = () => node.remove();
  }

  clear() {
    this.#game++;
    for (const node of this.#well.querySelectorAll(".effect")) node.remove();
  }
}
