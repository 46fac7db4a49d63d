import { h } from "../base/dom.js";
import { later } from "../base/lifetime.js";

const READING_MS = 6000;

/** Short messages: shown for a while, or only spoken by screen readers. */
export class Notices {
  #toast = h("p", { class: "toast", role: "status" });
  #spoken = h("p", { class: "spoken", "aria-live": "polite" });
  node = h("div", {}, this.#toast, this.#spoken);
  /** @type {AbortController | undefined} */
  #reading;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  show = (/** @type {string} */ text) => {
    this.#toast.textContent = text;
    this.#reading?.abort();
    this.#reading = later(this.#signal, READING_MS, () => this.#toast.replaceChildren());
  };

  announce = (/** @type {string} */ text) => {
    this.#spoken.textContent = text;
  };
}
