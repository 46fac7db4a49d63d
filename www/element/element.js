import { addStyles } from "../base/dom.js";
import touchStyles from "../controls/touch.css";
import { App } from "../screens/app.js";
import screenStyles from "../screens/screens.css";
import stageStyles from "../view/stage.css";
import themeStyles from "../view/theme.css";
import { ATTRIBUTES, readConfig } from "./attributes.js";

/** `<stackwell-game>`: attributes in, events out. */
export class StackwellGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {App | undefined} */
  #app;

  constructor() {
    super();
    addStyles(this.#shadow, themeStyles + stageStyles + screenStyles + touchStyles);
  }

  connectedCallback() {
    this.#app = new App(this, readConfig(this));
    this.#shadow.append(this.#app.root);
    this.#app.load();
  }

  disconnectedCallback() {
    this.#app?.dispose();
    this.#app = undefined;
  }

  attributeChangedCallback() {
    this.#app?.configure(readConfig(this));
  }

  /** The current game. It stays readable after its end, until the next one starts. */
  get game() {
    return this.#app?.match?.play.game ?? null;
  }

  /** Begins a game and takes the keyboard; resolves when the first piece is falling. */
  async start() {
    if (!this.#app) throw new Error("Put the <stackwell-game> in a document before starting it.");
    const error = await this.#app.begin(0);
    if (error) throw error;
  }

  pause() {
    this.#app?.match?.play.pause();
  }

  focus() {
    this.#app?.screens.focus();
  }
}
