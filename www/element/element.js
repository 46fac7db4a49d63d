import { addStyles } from "../base/dom.js";
import touchStyles from "../controls/touch.css";
import { App } from "../screens/app.js";
import screenStyles from "../screens/screens.css";
import titleStyles from "../screens/title.css";
import widgetStyles from "../screens/widgets.css";
import stageStyles from "../view/stage.css";
import themeStyles from "../view/theme.css";
import { readConfig } from "./attributes.js";
import { ATTRIBUTES, LOOK_ATTRIBUTES } from "./names.js";

const NEAR = { rootMargin: "300px" };
/** With less than this share of it on screen, the reader has scrolled away. */
const IN_VIEW = { threshold: 0.3 };

/** A server that renders pages has no elements, but must be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

/** `<stackwell-game>`: attributes in, events out. */
export class StackwellGame extends Base {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {App | undefined} */
  #app;
  #wasInView = false;
  #nearness = new IntersectionObserver(
    (seen) => seen.at(-1)?.isIntersecting && this.isConnected && this.#wake(),
    NEAR,
  );
  #visibility = new IntersectionObserver((seen) => {
    const inView = seen[seen.length - 1].intersectionRatio >= IN_VIEW.threshold;
    if (this.#wasInView && !inView && !this.#app?.isExpanded) this.pause();
    this.#wasInView = inView;
  }, IN_VIEW);

  constructor() {
    super();
    addStyles(
      this.#shadow,
      themeStyles + stageStyles + widgetStyles + screenStyles + titleStyles + touchStyles,
    );
  }

  connectedCallback() {
    if (this.hasAttribute("standalone")) return void this.#wake();
    this.#visibility.observe(this);
    this.#nearness.observe(this);
  }

  disconnectedCallback() {
    this.#nearness.disconnect();
    this.#visibility.disconnect();
    this.#app?.dispose();
    this.#app = undefined;
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (before !== after) this.#app?.configure(readConfig(this), LOOK_ATTRIBUTES.includes(name));
  }

  /** Until this, the element is an empty box that has fetched nothing. */
  #wake() {
    this.#nearness.disconnect();
    return (this.#app ??= new App(this, readConfig(this)));
  }

  /** The current game. It stays readable after its end, until the next one starts. */
  get game() {
    return this.#app?.match?.play.game ?? this.#app?.activity?.game ?? null;
  }

  /** Begins a game and takes the keyboard; resolves when the first piece is falling. */
  async start() {
    if (!this.isConnected) throw new Error("Put the <stackwell-game> in a document before starting it.");
    const error = await this.#wake().begin(0);
    if (error) throw error;
  }

  pause() {
    this.#app?.pause();
  }

  focus() {
    if (this.isConnected) this.#wake().screens.focus();
  }
}
