import { fill, h } from "../base/dom.js";
import { translator } from "../base/text.js";
import { Board } from "./board.js";
import { box } from "./box.js";
import { fitLayout } from "./layout.js";
import { withEffects } from "./load-effects.js";
import { PieceBox } from "./piece-box.js";
import { Stats } from "./stats.js";
import { VIEW_TEXT } from "./text.js";
import { readColours } from "./tiles.js";

/** @typedef {import("../engine/frame.js").Frame} Frame */

const SMALLEST_BLOCK_PX = 6;
/** The longest label at its usual size. */
const LABEL_PX = 62;

/** @param {Frame} frame */
export const isInDanger = (frame) => frame.stackHeight + frame.waiting >= 17;

/**
 * @typedef {object} Scene what a stage shows, and how
 * @property {import("../base/text.js").Language} language
 * @property {import("./skins.js").Skin} skin
 * @property {boolean} callouts whether clears are named
 * @property {number} previewRows the height of each preview's place
 * @property {number} rows
 * @property {number} previews
 * @property {boolean} hold
 * @property {boolean} ghost
 * @property {number} ghostStrength in per cent, as is the next
 * @property {number} boardSize
 * @property {keyof typeof import("./skins.js").GRIDS} grid
 * @property {boolean} effects whether they may move
 * @property {boolean} centreMarker
 * @property {import("./stats.js").Stat[]} stats
 * @property {boolean} [bare] the well alone
 */

/** The well with its panels, fitted to whatever box its node is given. */
export class Stage {
  #board = new Board();
  #hold = new PieceBox("hold");
  #next = new PieceBox("next");
  #stats = new Stats();
  #marker = h("i", { class: "marker", hidden: true });
  #lockBar = h("i", "lock-bar");
  /** The garbage that is waiting. */
  meter = h("i", "meter");
  #waiting = 0;
  #outline = h("div", "outline");
  #tip = h("div", { class: "tip", role: "status" });
  #lockLeft = 0;
  #banner = h("div", { class: "banner", translate: "no" });
  /** Buttons that belong beside the well. */
  tools = h("div", "tools");
  well = h(
    "div",
    { class: "well", part: "well" },
    this.#board.canvas,
    this.#marker,
    this.#outline,
    this.#lockBar,
    this.meter,
    this.#tip,
    this.#banner,
  );
  /** @type {import("./effects/index.js").Effects | undefined} */
  #effects;
  /** @type {import("./effects/index.js").Setting | undefined} */
  #setting;
  #grid = h("div", "stage", this.#hold.node, this.well, this.#next.node, this.#stats.node, this.tools);
  node = h("div", { class: "stage-room", role: "application", tabindex: -1 }, this.#grid);
  /** A cell's size in CSS pixels. */
  cell = 0;

  /** @type {Scene | undefined} */
  #scene;
  /** @type {(() => Frame) | undefined} */
  #source;
  #revision = NaN;
  #observer = new ResizeObserver(() => this.#fit());

  constructor() {
    // A canvas that the browser has lost comes back blank.
    this.node.addEventListener("contextrestored", () => this.#fit(), { capture: true });
    // The first of these also reports a change of pixel ratio, but Safari lacks it.
    try {
      this.#observer.observe(this.node, { box: "device-pixel-content-box" });
    } catch {
      this.#observer.observe(this.node);
    }
  }

  /** @param {Scene} scene @param {() => Frame} source gives the present frame, for repainting after a resize */
  show(scene, source) {
    const t = translator(VIEW_TEXT, scene.language);
    this.#scene = scene;
    this.#source = source;
    this.node.setAttribute("aria-label", t("field"));
    this.#hold.label.textContent = t("hold");
    this.#next.label.textContent = t("next");
    this.#stats.configure(scene.stats);
    this.#fit();
  }

  get rowsAbove() {
    return this.#board.rowsAbove;
  }

  /** Forgets the frame's source, which is about to be freed. */
  release() {
    this.#source = undefined;
    this.#effects?.clear();
    this.advise();
  }

  #fit() {
    const scene = this.#scene;
    const room = { width: this.node.clientWidth, height: this.node.clientHeight };
    if (!scene || !this.#source || !room.width || !room.height) return;
    const { pixels, cell, side, sides } = fitLayout(
      room,
      scene.rows,
      devicePixelRatio,
      scene.bare,
      scene.boardSize / 100,
    );
    this.cell = cell;
    this.#grid.dataset.sides = String(sides);
    this.#grid.style.setProperty("--rows", String(scene.rows));
    for (const [name, px] of Object.entries({ cell, side, depth: Math.min(scene.rows, 20) * cell })) {
      this.#grid.style.setProperty(`--${name}`, `${px}px`);
    }

    const look = { ...scene, colours: readColours(this.node) };
    this.#board.configure(look, pixels, scene.rows);
    this.#setting = look;
    const sizePieces = (/** @type {number} */ block) => {
      const small = Math.max(2, Math.floor(block * devicePixelRatio));
      this.#hold.configure(look, small, scene.hold ? 1 : 0, 2.8);
      this.#next.configure(look, small, scene.previews, scene.previewRows);
    };
    let block = Math.min(cell * 0.86, side * 0.2);
    sizePieces(block);
    // What does not fit is first drawn closer, then smaller, and at last left out.
    const { classList } = this.#grid;
    const overhangs = (/** @type {number} */ cells) =>
      this.#grid.offsetHeight > Math.min(room.height, this.well.offsetHeight + cells * cell);
    classList.toggle("cropped", scene.rows < 20);
    classList.toggle("narrow", side < LABEL_PX);
    classList.remove("short", "shorter", "shortest");
    for (const name of ["short", "shorter"]) classList.toggle(name, overhangs(1));
    while (block > SMALLEST_BLOCK_PX && sides > 0 && overhangs(4)) sizePieces((block *= 0.88));
    classList.toggle("shortest", this.#grid.offsetHeight > room.height);
    this.#revision = NaN;
    this.draw(this.#source());
  }

  /** @param {Frame} frame */
  draw(frame) {
    const scene = this.#scene;
    if (!scene) return;
    this.#stats.draw(frame);
    if (frame.lockLeft !== this.#lockLeft) this.#lockBar.style.transform = `scaleX(${frame.lockLeft / 255})`;
    this.#lockLeft = frame.lockLeft;
    if (frame.revision === this.#revision && frame.waiting === this.#waiting) return;
    if (frame.waiting !== this.#waiting) {
      this.meter.style.setProperty("--lines", String(frame.waiting));
      fill(this.meter, frame.waiting > 0 && h("b", {}, String(frame.waiting)));
    }
    this.#revision = frame.revision;
    this.#waiting = frame.waiting;
    this.well.classList.toggle("danger", isInDanger(frame));
    this.#tip.classList.toggle("low", frame.stackHeight > 10);

    this.#board.draw(frame.cells, scene.ghost);
    this.#hold.draw(0, frame.hold, frame.holdShape);
    this.#hold.node.classList.toggle("spent", frame.holdUsed);
    for (let slot = 0; slot < 5; slot++) {
      this.#next.draw(slot, slot < frame.nextCount ? frame.next[slot] : 0, frame.nextShape[slot]);
    }
    this.#next.divide(frame.bagStart);
    const marked = scene.centreMarker && frame.current > 0;
    if (this.#marker.hidden === marked) this.#marker.hidden = !marked;
    if (marked) {
      const half = this.cell / 2;
      this.#marker.style.transform = `translate(${frame.centreX * half}px,${(this.rowsAbove * 2 - frame.centreY) * half}px)`;
    }
  }

  /** When the clock alone will next change a stat. @param {number} time */
  freshUntil(time) {
    const step = this.#stats.showsTenths ? 100 : 1000;
    return time - (time % step) + step;
  }

  /** @param {import("../engine/types.js").GameEvent} event */
  react(event) {
    withEffects(
      ({ Effects }) => this.#setting && (this.#effects ??= new Effects(this.well)).show(event, this.#setting),
    );
  }

  /** Shows advice near the top of the well, and outlines some cells; or takes both away. @param {Node[]} [words] @param {number[][]} [cells] as [x, y] */
  advise(words = [], cells = []) {
    fill(this.#tip, ...words);
    fill(this.#outline, ...cells.map(([x, y]) => box("", x, y, 1, 1)));
  }

  /** Shows a few words over the well; none takes them away. @param {string} text */
  setBanner(text) {
    if (this.#banner.textContent === text) return;
    this.#banner.textContent = text;
    this.#banner.classList.toggle("count", text.length === 1);
  }

  dispose() {
    this.#observer.disconnect();
  }
}
