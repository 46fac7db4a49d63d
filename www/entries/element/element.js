// In this order, before any feature's own.
import "../../view/theme.css";
import "../../view/stage.css";
import "../../ui/widgets.css";
import "../../ui/screens.css";

import { adoptStyles } from "../../base/styles.js";
import { Shell } from "../../shell/shell.js";
import { FEATURES } from "../features.js";
import { readConfig } from "./attributes.js";
import { ATTRIBUTES, LOOK_ATTRIBUTES } from "./names.js";

const NEAR = { rootMargin: "300px" };
/** With less than this share of it on screen, the reader has scrolled away. */
const IN_VIEW = { threshold: 0.3 };

/**
 * How the game's own page starts its element, in place of the attributes alone. No embed has one, so none
 * touches history.
 * @type {WeakMap<Element, (shell: Shell, config: import("../../shell/shell.js").Config, signal: AbortSignal) => void>}
 */
export const starters = new WeakMap();

/** A server that renders pages has no elements, but must be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

/** `<stackwell-game>`: attributes in, events out. */
export class StackwellGame extends Base {
  static observedAttributes = ATTRIBUTES;

  /** @type {Shell | undefined} */
  #shell;
  #life = new AbortController();
  #wasInView = false;
  #nearness = new IntersectionObserver(
    (seen) => seen.at(-1)?.isIntersecting && this.isConnected && this.#wake(),
    NEAR,
  );
  #visibility = new IntersectionObserver((seen) => {
    const inView = seen[seen.length - 1].intersectionRatio >= IN_VIEW.threshold;
    if (this.#wasInView && !inView && !this.#shell?.isExpanded) this.pause();
    this.#wasInView = inView;
  }, IN_VIEW);

  constructor() {
    super();
    // At once, so that the element has its height before it wakes.
    adoptStyles(this.attachShadow({ mode: "open", delegatesFocus: true }));
  }

  connectedCallback() {
    if (this.hasAttribute("standalone")) return void this.#wake();
    this.#visibility.observe(this);
    this.#nearness.observe(this);
  }

  disconnectedCallback() {
    this.#nearness.disconnect();
    this.#visibility.disconnect();
    this.#life.abort();
    this.#shell = undefined;
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (LOOK_ATTRIBUTES.includes(name)) this.#shell?.restyle(readConfig(this));
    else this.#shell?.configure(readConfig(this));
  }

  /** Until this, the element is an empty box that has fetched nothing. */
  #wake() {
    this.#nearness.disconnect();
    if (this.#shell) return this.#shell;
    const config = readConfig(this);
    const { signal } = (this.#life = new AbortController());
    const shell = (this.#shell = new Shell(this, config, FEATURES, signal));
    const start = starters.get(this);
    if (start) start(shell, config, signal);
    else shell.configure(config);
    return shell;
  }

  /** The current game. It stays readable after its end, until the next one starts. */
  get game() {
    return this.#shell?.game ?? null;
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

/** A page may well include the script once for each game on it. */
export function defineElement() {
  if (globalThis.customElements && !customElements.get("stackwell-game")) {
    customElements.define("stackwell-game", StackwellGame);
  }
}
