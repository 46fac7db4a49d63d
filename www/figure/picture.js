// A figure in a page: its drawing, and the few controls around it.
import { downloaded, isLoadError } from "../engine/module.js";
import { fill, h, listen, setText } from "../base/dom.js";
import { later } from "../base/lifetime.js";
import { translator } from "../base/text.js";
import { GAP } from "../view/figure.js";
import { languageOf, themedNode } from "./base.js";
import { FIGURE_TEXT } from "./text.js";

const NOTE_MS = 2500;
/** Paper is narrower than most windows. */
const PAPER_PX = 680;

/** The page that each figure's reader has turned to, which outlasts a change of look. @type {WeakMap<Element, { source: string, page: number }>} */
const turned = new WeakMap();

export class Picture {
  drawing = h("div", { class: "picture", part: "picture" });
  #caption = h("div", { class: "caption", part: "caption" });
  count = h("span", { "aria-live": "polite" });
  #note = h("div", { class: "note", role: "status" });
  /** The first is the default. @type {{ node: HTMLElement | SVGElement, page: number, isPlayable: boolean }[]} */
  #targets = [];
  /** The pages that the game has refused. @type {Set<number>} */
  #unplayable = new Set();
  #columns = 1;
  #page;
  /** The reader has just left the game, so Space is for scrolling on. */
  isReturning = false;

  /** @param {HTMLElement} host @param {import("./scene.js").Scene} scene @param {() => Promise<unknown>} loadGame @param {AbortSignal} signal */
  constructor(host, scene, loadGame, signal) {
    this.host = host;
    this.scene = scene;
    this.loadGame = loadGame;
    this.signal = signal;
    this.language = languageOf(host);
    this.t = translator(FIGURE_TEXT, this.language);
    const left = turned.get(host);
    this.#page = left?.source === this.#source ? left.page : (scene.options.page ?? 1) - 1;
    this.still = h(
      "div",
      "still",
      this.drawing,
      scene.width === 10 && !scene.options.piece && this.copyButton("copy"),
      this.#caption,
      this.#note,
    );
    listen(this.drawing, "click", signal, (event) => this.#play(event));
    listen(this.drawing, "keydown", signal, (event) => this.#onKey(event));
    listen(this.drawing, "focusout", signal, () => (this.isReturning = false));
    listen(window, "beforeprint", signal, () => this.#draw(scene.stillView, PAPER_PX));
    listen(window, "afterprint", signal, () => this.#draw());
    this.#draw();
    if (this.#targets.length > 1)
      listen(window, "resize", signal, () => this.#columnsIn() !== this.#columns && this.#draw());
  }

  get #source() {
    const { fumen, board, page } = this.scene.options;
    return String([fumen, board, page, this.scene.view]);
  }

  /** @param {string} name its class */
  copyButton(name) {
    const node = h("button", { class: name, part: "button", "aria-live": "polite" }, this.t("copy"));
    // Fetched on the way to the click, since Safari lets nothing copy after a wait.
    const load = () => import("./copy.js");
    node.onpointerenter = node.onfocus = () => load().catch(() => {});
    node.onclick = () =>
      load()
        .then(({ copy }) => copy(this, node))
        .catch(() => this.#tell("cannotLoad"));
    return node;
  }

  /** @param {"cannotLoad" | "unplayable"} key */
  #tell(key) {
    setText(this.#note, this.t(key));
    later(this.signal, NOTE_MS, () => setText(this.#note, ""));
  }

  /** @param {number} step */
  turn(step) {
    const { pageCount } = this.scene;
    this.#page = (this.#page + step + pageCount) % pageCount;
    turned.set(this.host, { source: this.#source, page: this.#page });
    this.#draw();
  }

  /** @param {number} [room] in px; by default, that of the nearest block */
  #columnsIn(room) {
    let block = this.host.parentElement;
    while (block && !block.clientWidth) block = block.parentElement;
    const cells = (room ?? block?.clientWidth ?? innerWidth) / this.scene.options.size;
    return Math.max(1, Math.floor((cells + GAP) / (this.scene.width + GAP)));
  }

  /** @param {string} [view] @param {number} [room] on paper */
  #draw(view = this.scene.view, room) {
    const { scene, t } = this;
    // Measuring forces a layout, which most figures can do without.
    if (scene.pageCount > 1 && (view === "all" || view === "merged")) this.#columns = this.#columnsIn(room);
    const { shape, caption, tiles } = scene.draw(this.language, {
      view,
      page: this.#page,
      columns: this.#columns,
      isPlated: Boolean(room),
    });
    const svg = themedNode(shape);
    const nodes =
      tiles.length > 1
        ? [.../** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll(".tile"))]
        : [this.drawing];
    if (tiles.length > 1) svg.setAttribute("role", "group");
    for (const name of ["role", "aria-label", "tabindex"].filter(() => tiles.length > 1))
      this.drawing.removeAttribute(name);
    this.#targets = tiles.map(({ page: shown, alt }, index) => {
      // Nobody chooses the frame that a loop is on.
      const [node, page] = [nodes[index], view === "loop" && scene.hasSteps ? 0 : shown];
      const isPlayable = scene.mayPlay(page) && !this.#unplayable.has(page);
      node.tabIndex = 0;
      node.setAttribute("role", isPlayable ? "button" : tiles.length > 1 ? "img" : "group");
      node.setAttribute("aria-label", isPlayable ? t("play", alt) : alt);
      return { node, page, isPlayable };
    });
    fill(this.drawing, svg);
    setText(this.#caption, caption);
    setText(this.count, `${this.#page + 1} / ${scene.pageCount}`);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isPress = event.key === "Enter" || (event.key === " " && !this.isReturning);
    if (!isPress || event.repeat || !this.#play(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {Event} event @returns {boolean} whether there is anything to play */
  #play({ target }) {
    const { node, page, isPlayable } =
      this.#targets.find((each) => each.node.contains(/** @type {Node} */ (target))) ?? this.#targets[0];
    if (isPlayable && this.still.getAttribute("aria-busy") !== "true") {
      this.still.setAttribute("aria-busy", "true");
      // Safari gives it none. Its loss tells that the reader has moved on.
      node.focus({ preventScroll: true });
      downloaded("the game", import("./play.js"))
        .then(({ playIn }) => playIn(this, page, node))
        .catch((error) => {
          if (!isLoadError(error)) this.#unplayable.add(page);
          this.#tell(isLoadError(error) ? "cannotLoad" : "unplayable");
          this.#draw();
        })
        .finally(() => this.still.removeAttribute("aria-busy"));
    }
    return isPlayable;
  }
}
