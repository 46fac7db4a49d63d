import { fill, h } from "../base/dom.js";
import { isShortcut } from "../controls/keyboard.js";
import { adjust, controlsOf, nearestControl } from "./focus.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} node
 * @property {HTMLElement | null} [focus] by default its primary button, or else its first control
 * @property {() => void} [back] what Escape does; by default, returns to the screen before
 * @property {(event: KeyboardEvent) => unknown} [onKey] returns something true if it used the key
 */

/** @typedef {import("./focus.js").Direction | "accept" | "back" | "start"} PadCommand */
/** @typedef {(signal: AbortSignal) => Screen} Builder the signal aborts when the screen goes */

/** The screens that are open, of which only the last is in the document. */
export class ScreenStack {
  node = h("div", "screens");
  /** @type {{ build: Builder, focusIndex: number }[]} */
  #open = [];
  /** @type {Screen | undefined} */
  current;
  #life = new AbortController();
  #root;
  #behind;

  /** @param {HTMLElement} root holds the focus between screens @param {HTMLElement} behind what they cover */
  constructor(root, behind) {
    this.#root = root;
    this.#behind = behind;
  }

  /** The control that has the focus, if any of ours has. */
  get focused() {
    return /** @type {ShadowRoot} */ (this.#root.getRootNode()).activeElement;
  }

  /** Stays the same through a refresh. */
  get top() {
    return this.#open.at(-1);
  }

  /** Replaces every open screen; with none, uncovers the game. @param {Builder} [build] */
  show(build) {
    this.#open = build ? [{ build, focusIndex: -1 }] : [];
    this.#render();
  }

  /** @param {Builder} build */
  push(build) {
    this.#rememberFocus();
    this.#open.push({ build, focusIndex: -1 });
    this.#render();
  }

  /** @returns {() => void} what brings back the screens that are open now */
  keep() {
    this.#rememberFocus();
    const open = [...this.#open];
    return () => {
      this.#open = open;
      this.#render();
    };
  }

  back() {
    if (this.current?.back) this.current.back();
    else this.pop();
  }

  pop() {
    if (this.#open.length < 2) return;
    this.#open.pop();
    this.#render();
  }

  /** Builds the screen again, keeping the reader's place. */
  refresh() {
    if (!this.current) return;
    const { scrollTop } = this.current.node;
    this.#rememberFocus();
    this.#render();
    this.current.node.scrollTop = scrollTop;
  }

  #rememberFocus() {
    const { top } = this;
    if (top) top.focusIndex = controlsOf(this.node).indexOf(/** @type {HTMLElement} */ (this.focused));
  }

  #render() {
    // Focus moves only if it was ours, and never falls out of the element when a screen goes.
    const hadFocus = this.focused !== null;
    if (hadFocus) this.#root.focus({ preventScroll: true });
    this.#life.abort();
    this.#life = new AbortController();
    const { top } = this;
    this.current = top?.build(this.#life.signal);
    fill(this.node, this.current?.node);
    this.#behind.inert = Boolean(top);
    if (hadFocus) this.focus(top?.focusIndex);
  }

  /** @param {number} [index] of a control, instead of the usual one */
  focus(index = -1) {
    const controls = controlsOf(this.node);
    const surface = /** @type {HTMLElement | null} */ (this.#behind.querySelector("[role=application]"));
    const usual = this.current ? (this.current.focus ?? this.#primary() ?? controls[0]) : surface;
    const quietly = matchMedia("(pointer: coarse)").matches && { focusVisible: false };
    (controls[index] ?? usual ?? this.#root).focus({ preventScroll: true, ...quietly });
    // The game cannot take the focus while it is still hidden.
    if (!this.focused) this.#root.focus({ preventScroll: true });
  }

  #primary() {
    return controlsOf(this.node, ".primary")[0];
  }

  /** @param {import("./focus.js").Direction} direction @param {string} [selector] the controls to stop at */
  move(direction, selector) {
    const controls = controlsOf(this.node, selector);
    const from = /** @type {HTMLElement} */ (this.focused);
    const next = controls.includes(from)
      ? nearestControl(controls, from, direction)
      : (this.#primary() ?? controls[0]);
    if (next) next.focus();
    else if (direction === "up" || direction === "down")
      this.current?.node.scrollBy(0, direction === "up" ? -80 : 80);
  }

  /** Presses the focused button, or else the primary one. */
  accept() {
    const focused = /** @type {HTMLElement | null} */ (this.focused);
    (focused?.matches("button,input,a") ? focused : this.#primary())?.click();
  }

  /** @param {PadCommand} command */
  handlePad(command) {
    // Browsers draw the focus ring only after a key.
    this.node.classList.add("pad");
    if (command === "back") this.back();
    else if (command === "accept") this.accept();
    else if (command === "start") this.#primary()?.click();
    else if (!adjust(this.focused, command)) this.move(command);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    if (!this.current || event.defaultPrevented || event.code === "Tab" || isShortcut(event)) return;
    if (this.#useKey(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** @param {KeyboardEvent} event */
  #useKey(event) {
    const { code, repeat } = event;
    const accepts = code === "Space" || code.endsWith("Enter");
    if (code !== "Escape" && this.focused?.matches("input,select,textarea,stackwell-game")) return false;
    if (this.current?.onKey?.(event)) return true;
    if (code.startsWith("Arrow")) {
      // Fields keep their own arrow keys, so they are reached with Tab.
      this.move(
        /** @type {import("./focus.js").Direction} */ (code.slice(5).toLowerCase()),
        "button,a[href]",
      );
    } else if (code === "Escape") {
      if (!repeat) this.back();
    } else if (!accepts) {
      return false;
    } else if (!repeat) {
      if (this.focused?.matches("button,a,summary")) return false;
      this.accept();
    }
    return true;
  }
}
