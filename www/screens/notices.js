import { h } from "../base/dom.js";

const READING_MS = 6000;

/** Short messages: shown for a while, or only spoken by screen readers. */
export class Notices {
  #toast = h("p", { class: "toast", role: "status" });
  #spoken = h("p", { class: "spoken", "aria-live": "polite" });
  node = h("div", {}, this.#toast, this.#spoken);
  #timer = 0;

  /** @param {string} text */
  show(text) {
    this.#toast.textContent = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#toast.replaceChildren(), READING_MS);
  }

  /** @param {string} text */
  announce(text) {
    this.#spoken.textContent = text;
  }

  dispose() {
    clearTimeout(this.#timer);
  }
}
