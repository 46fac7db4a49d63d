// In this order, before any feature's own.
import "../../view/theme.css";
import "../../view/stage.css";
import "../../ui/widgets.css";
import "../../ui/screens.css";

import * as ALL_FEATURES from "../features.js";
import { adoptStyles } from "../../base/styles.js";
import { Features } from "../../shell/features.js";
import { Shell } from "../../shell/shell.js";
import { readConfig } from "./attributes.js";
import { ATTRIBUTES, LOOK_ATTRIBUTES } from "./names.js";

const FEATURES = new Features(Object.values(ALL_FEATURES));
const NEAR = { rootMargin: "300px" };

/**
 * How the game's own page starts its element, in place of the attributes alone. No embed has one, so none
 * touches history.
 * @type {WeakMap<Element, (shell: Shell, config: import("../../shell/shell.js").Config, signal: AbortSignal) => void>}
 */
export const starters = new WeakMap();

/**
 * What an element does for the page around it. The game's own page does without.
 * @type {{ onWake: typeof import("./guest.js").beGuest, onChange: (host: HTMLElement) => void, latest: () => Promise<Tenant> } | undefined}
 */
let manners;

/** @typedef {{ routes: import("../../shell/routes.js").Route[], games: Shell["savedGames"] }} Whereabouts plain data, with which any build can carry on */

/**
 * One build of the game, at work in an element.
 * @typedef {Pick<Shell, "game" | "start" | "pause" | "focus" | "leave"> & { reread: (name: string) => void, moveOut: () => Whereabouts }} Resident
 */

/** @typedef {(host: HTMLElement, left: Whereabouts | undefined, handOver: (next: Tenant) => void) => Resident} Tenant */

/** @type {Tenant} */
export function moveIn(host, left, handOver) {
  const life = new AbortController();
  const config = readConfig(host);
  const shell = new Shell(host, config, FEATURES, life.signal);
  const start = starters.get(host);
  if (start) start(shell, config, life.signal);
  else {
    shell.configure(config, (usual) => left?.routes ?? usual, left?.games);
    shell.renew = async () => {
      // The page's policy may forbid adding a script.
      const latest = await manners?.latest().catch(() => undefined);
      if (latest && latest !== moveIn && !life.signal.aborted) handOver(latest);
    };
  }
  manners?.onWake(host, shell, life.signal);
  return {
    get game() {
      return shell.game;
    },
    start: () => shell.start(),
    pause: () => shell.pause(),
    focus: () => shell.focus(),
    leave: () => shell.leave(),
    reread: (name) => shell[LOOK_ATTRIBUTES.includes(name) ? "restyle" : "configure"](readConfig(host)),
    moveOut() {
      const { routes } = shell.router;
      life.abort();
      return { routes, games: shell.savedGames };
    },
  };
}

/** A server that renders pages has no elements, but must be able to import this. */
const Base = globalThis.HTMLElement ?? Object;

/** `<stackwell-game>`: attributes in, events out. */
export class StackwellGame extends Base {
  static observedAttributes = [...ATTRIBUTES, "standalone"];

  /** @type {Resident | undefined} */
  #resident;
  /** Where the player was when the element left the document. @type {Whereabouts | undefined} */
  #left;
  #tenant = moveIn;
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
    if (this.#resident || this.hasAttribute("standalone")) this.#wake();
    else this.#nearness.observe(this);
  }

  disconnectedCallback() {
    this.#nearness.disconnect();
    this.#resident?.leave();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected || !this.#resident) return;
      this.#sleep();
    });
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (!LOOK_ATTRIBUTES.includes(name)) {
      this.#left = undefined;
      manners?.onChange(this);
    }
    this.#resident?.reread(name);
  }

  /** Until this, the element is an empty box that has fetched nothing. @returns {Resident} */
  #wake() {
    this.#nearness.disconnect();
    return (this.#resident ??= this.#tenant(this, this.#left, (next) => this.#handOver(next)));
  }

  #sleep() {
    this.#left = this.#resident?.moveOut();
    this.#resident = undefined;
  }

  /** @param {Tenant} next */
  #handOver(next) {
    const root = /** @type {ShadowRoot} */ (this.shadowRoot);
    const hadFocus = root.activeElement;
    this.#sleep();
    this.#tenant = next;
    root.adoptedStyleSheets = [];
    const resident = this.#wake();
    if (hadFocus) resident.focus();
  }

  /** The current game. It stays readable after its end, until the next one starts. */
  get game() {
    return (this.isConnected && this.#resident?.game) || null;
  }

  /** Begins a game and takes the keyboard; resolves when the first piece is falling. */
  async start() {
    if (!this.isConnected) throw new Error("Put the <stackwell-game> in a document before starting it.");
    await this.#wake().start();
  }

  pause() {
    this.#resident?.pause();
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
