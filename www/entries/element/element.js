// In this order, before any feature's own.
import "../../view/theme.css";
import "../../view/stage.css";
import "../../ui/widgets.css";
import "../../ui/screens.css";

import { FEATURES } from "../features.js";
import { adoptStyles } from "../../base/styles.js";
import { Shell } from "../../shell/shell.js";
import { readConfig } from "./attributes.js";
import { ATTRIBUTES, LOOK_ATTRIBUTES } from "./names.js";

const NEAR = { rootMargin: "300px" };

/**
 * How the game's own page starts its element, in place of the attributes alone. No embed has one, so none
 * touches history.
 * @type {WeakMap<Element, (shell: Shell, config: import("../../shell/shell.js").Config, signal: AbortSignal) => void>}
 */
export const starters = new WeakMap();

/**
 * What an element does for the page around it. The game's own page does without.
 * @type {{ onWake: typeof import("./guest.js").beGuest, onChange: (host: HTMLElement) => void } | undefined}
 */
let manners;

/** A server that renders pages has no elements, but must be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

/** `<stackwell-game>`: attributes in, events out. */
export class StackwellGame extends Base {
  static observedAttributes = [...ATTRIBUTES, "standalone"];

  /** @type {Shell | undefined} */
  #shell;
  /** Where the player was when the element left the document. @type {Shell["whereabouts"] | undefined} */
  #left;
  #life = new AbortController();
  #nearness = new IntersectionObserver(
    (seen) => seen.at(-1)?.isIntersecting && this.isConnected && this.#wake(),
    NEAR,
  );

  constructor() {
    super();
    // At once, so that the element has its height before it wakes.
    adoptStyles(this.attachShadow({ mode: "open", delegatesFocus: true }));
  }

  connectedCallback() {
    if (this.#shell || this.hasAttribute("standalone")) this.#wake();
    else this.#nearness.observe(this);
  }

  disconnectedCallback() {
    this.#nearness.disconnect();
    this.#shell?.leave();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected || !this.#shell) return;
      this.#left = this.#shell.whereabouts;
      this.#life.abort();
      this.#shell = undefined;
    });
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (LOOK_ATTRIBUTES.includes(name)) return this.#shell?.restyle(readConfig(this));
    this.#left = undefined;
    manners?.onChange(this);
    this.#shell?.configure(readConfig(this));
  }

  /** Until this, the element is an empty box that has fetched nothing. */
  #wake() {
    this.#nearness.disconnect();
    if (this.#shell) return this.#shell;
    const config = readConfig(this);
    const { signal } = (this.#life = new AbortController());
    const shell = (this.#shell = new Shell(this, config, FEATURES, signal));
    const [start, left] = [starters.get(this), this.#left];
    if (start) start(shell, config, signal);
    else shell.configure(config, (usual) => left?.routes ?? usual, left?.games);
    manners?.onWake(this, shell, signal);
    return shell;
  }

  /** The current game. It stays readable after its end, until the next one starts. */
  get game() {
    return (this.isConnected && this.#shell?.game) || null;
  }

  /** Begins a game and takes the keyboard; resolves when the first piece is falling. */
  async start() {
    if (!this.isConnected) throw new Error("Put the <stackwell-game> in a document before starting it.");
    await this.#wake().start();
  }

  pause() {
    this.#shell?.pause();
  }

  focus() {
    if (this.isConnected) this.#wake().focus();
  }
}

/** A page may well include the script once for each game on it. @param {typeof manners} [asGuest] */
export function defineElement(asGuest) {
  manners ??= asGuest;
  if (globalThis.customElements && !customElements.get("stackwell-game")) {
    customElements.define("stackwell-game", StackwellGame);
  }
}
