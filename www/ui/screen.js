import { fill, focusedNear, h } from "../base/dom.js";
import { later, within } from "../base/lifetime.js";
import { isShortcut } from "../controls/keyboard.js";
import { adjust, controlsOf, identitiesOf, nearestControl, takeFocus } from "./focus.js";

/**
 * @typedef {object} Menu
 * @property {HTMLElement} node
 * @property {HTMLElement | null} [focus] by default its primary button, or else its first control
 * @property {() => void} [back] what Escape does; by default, closes the screen
 * @property {(event: KeyboardEvent) => unknown} [onKey] returns something true if it used the key
 * @property {(code: string) => unknown} [isGameKey] with this, it takes no input until those keys have been still a while
 */

/** @typedef {(signal: AbortSignal) => Menu} Builder the signal aborts when the menu goes, or is built again */
/** @typedef {{ controls: string[], scroll: number }} Place the control that had the focus, and those after it */

export const QUIET_MS = 600;
/** In an article, keys that go on for longer than this are the reader's, who wants to scroll. */
const LONGEST_GUEST_GUARD_MS = 1200;

/** A menu that is built again whenever it changes, and perhaps a question over it. Alone, it is a whole view. */
export class Screen {
  node = h("div", "screens");
  /** @type {import("./types.js").Phase} */
  phase = "menu";
  /** @type {import("../play/rule-sets.js").RuleSet | undefined} */
  rules;
  /** What it covers, which has the focus while there is no menu. @type {{ node: HTMLElement, focus: HTMLElement } | undefined} */
  behind;
  /** What takes the input. @type {Menu | undefined} */
  menu;
  /** @type {Builder | undefined} */
  #question;
  /** @type {Place | undefined} */
  #place;
  #life = new AbortController();
  /** While this lives, the keys and taps that were meant for a game cannot dismiss its result. @type {AbortController | undefined} */
  #guard;
  #navigate;
  #gate;
  #signal;
  #build;

  /** @param {{ navigate: Pick<import("./types.js").Navigator, "back" | "update">, gate: import("./gate.js").Gate }} context @param {AbortSignal} signal @param {Builder} [build] */
  constructor({ navigate, gate }, signal, build) {
    this.#gate = gate;
    this.#navigate = navigate;
    this.#signal = signal;
    this.#build = build;
  }

  /** Replaces the menu; with none, uncovers what lies behind. @param {Builder} [build] */
  show(build) {
    this.#build = build;
    this.#question = this.#place = undefined;
    this.resume();
    if (this.menu?.isGameKey) this.#raiseGuard();
  }

  /** Lays a question over the menu; with none, takes it away. @param {Builder} [question] */
  ask(question) {
    if (!this.#question) this.#place = this.#placeNow();
    this.#question = question;
    this.resume();
    this.#navigate.update();
  }

  get dismiss() {
    return this.#question && (() => this.ask());
  }

  suspend() {
    // Whoever left by a click comes back to the primary button, which is what Enter promises.
    if (!this.node.matches(".pad") && focusedNear(this.node)?.matches("button:not(:focus-visible)"))
      takeFocus(this.#primary);
    this.#place ??= this.#placeNow();
    this.#question = undefined;
    this.#life.abort();
  }

  resume() {
    this.#render(this.#question ? undefined : this.#place);
    if (this.node.isConnected) this.#gate.change();
    if (!this.#question) this.#place = undefined;
  }

  /** Builds the menu again, keeping the reader's place. */
  refresh() {
    if (!this.menu || this.#life.signal.aborted) return;
    this.#render(this.#placeNow());
    this.#gate.rebuilt();
  }

  /** @returns {Place | undefined} */
  #placeNow() {
    const all = this.#controls();
    const at = all.indexOf(/** @type {HTMLElement} */ (focusedNear(this.node)));
    const controls = at < 0 ? [] : identitiesOf(all).slice(at);
    return this.menu && { controls, scroll: this.menu.node.scrollTop };
  }

  /** @param {Place} [place] */
  #render(place) {
    // Focus moves only if it was ours, and never falls out of the element when a menu goes.
    const hadFocus = focusedNear(this.node);
    if (hadFocus) takeFocus(this.node.closest(".root"));
    this.#life.abort();
    this.#life = within(this.#signal);
    const [under, over] = [this.#build, this.#question].map((build) => build?.(this.#life.signal));
    this.menu = over ?? under;
    fill(this.node, under?.node, over?.node);
    if (under) under.node.inert = Boolean(over);
    if (this.behind) this.behind.node.inert = Boolean(this.menu);
    this.menu?.node.scrollTo(0, place?.scroll ?? 0);
    if (hadFocus) this.focus(place?.controls);
  }

  /** @param {Place["controls"]} [former] instead of the usual one */
  focus(former = []) {
    const controls = this.#controls();
    const identities = identitiesOf(controls);
    const [same, ...following] = former.map((identity) => controls[identities.indexOf(identity)]);
    const usual = this.menu?.focus ?? this.#primary ?? following.find(Boolean) ?? controls[0];
    takeFocus(same ?? usual ?? this.behind?.focus);
  }

  /** @param {string} [selector] */
  #controls(selector) {
    return this.menu ? controlsOf(this.menu.node, selector) : [];
  }

  get #primary() {
    return this.#controls(".primary").at(0);
  }

  #raiseGuard() {
    this.#guard?.abort();
    this.node.classList.add("guarded");
    this.#guard = later(this.#signal, QUIET_MS, () => this.node.classList.remove("guarded"));
  }

  get isGuarded() {
    return Boolean(this.menu?.isGameKey) && this.#guard?.signal.aborted === false;
  }

  #back() {
    (this.menu?.back ?? this.#navigate.back)();
  }

  /** @param {import("./focus.js").Direction} direction @param {string} [selector] the controls to stop at @returns {boolean} whether anything moved */
  #move(direction, selector) {
    const controls = this.#controls(selector);
    const from = /** @type {HTMLElement} */ (focusedNear(this.node));
    const next = controls.includes(from)
      ? nearestControl(controls, from, direction)
      : (this.#primary ?? controls[0]);
    const { node = this.node } = this.menu ?? {};
    const { scrollTop } = node;
    if (next) next.focus();
    else if (direction === "up" || direction === "down") node.scrollBy(0, direction === "up" ? -80 : 80);
    return Boolean(next) || node.scrollTop !== scrollTop;
  }

  /** @param {import("./types.js").PadCommand} command */
  onPad(command) {
    const focused = focusedNear(this.node);
    // Browsers draw the focus ring only after a key.
    this.node.classList.add("pad");
    if (this.isGuarded) this.#raiseGuard();
    else if (command === "back") this.#back();
    else if (command === "accept" && focused?.matches("button,input,a")) focused.click();
    else if (command === "accept" || command === "start") this.#primary?.click();
    else if (!adjust(focused, command)) this.#move(command);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!this.menu || event.defaultPrevented || event.code === "Tab" || isShortcut(event)) return;
    if (this.#useKey(event, this.menu)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** @param {KeyboardEvent} event @param {Menu} menu */
  #useKey(event, menu) {
    const { code, repeat } = event;
    const focused = focusedNear(this.node);
    const accepts = code === "Space" || code.endsWith("Enter");
    const isGuest = this.node.closest(".guest");
    if (focused?.matches("input,select,textarea,stackwell-game")) {
      // Safari ends a composition before it reports the key that ended it.
      if (event.isComposing || event.keyCode === 229) return false;
      const submits = code.endsWith("Enter") && this.#primary && focused.matches("select,[type=text]");
      if (code !== "Escape" && !submits) return false;
    }
    if (menu.onKey?.(event)) return true;
    if (this.isGuarded) {
      const prolongs = code !== "Escape" && !(isGuest && this.#gate.ageOf(event) > LONGEST_GUEST_GUARD_MS);
      if (prolongs && menu.isGameKey?.(code)) this.#raiseGuard();
      return accepts || code === "Escape" || menu.isGameKey?.(code);
    }
    // Once a game in an article has ended, the keys that scroll are the article's again.
    if (isGuest && menu.isGameKey && /^(Space|Arrow)/.test(code) && !focused?.matches("button")) return false;
    if (code.startsWith("Arrow")) {
      // Fields keep their own arrow keys, so they are reached with Tab.
      const direction = /** @type {import("./focus.js").Direction} */ (code.slice(5).toLowerCase());
      return this.#move(direction, "button,a[href]");
    } else if (code === "Escape") {
      if (this.phase === "title" && !menu.back) return false;
      if (!repeat) this.#back();
    } else if (!accepts) {
      return false;
    } else if (!repeat) {
      if (focused?.matches("button,a,summary")) return false;
      // Where Space was the hard drop, it presses only a button that was chosen.
      if (code !== "Space" || !menu.isGameKey) this.#primary?.click();
    }
    return true;
  }
}
