// What the figure and the piece icon share: a styled shadow root that is drawn again whenever its source changes.
import { fill, h } from "../base/dom.js";
import { adoptStyle } from "../base/styles.js";
import { chooseLanguage } from "../base/text.js";
import { load } from "../engine/figure.js";
import { isLoadError } from "../engine/module.js";
import { nodeOf } from "../view/figure.js";
import css from "./figure.css?text";

const STYLE = { css };

/** A shape whose colours the page's CSS can change. @param {import("../view/figure.js").Shape} shape */
export function themedNode(shape) {
  const node = nodeOf(shape);
  for (const part of /** @type {NodeListOf<SVGElement>} */ (node.querySelectorAll("[class][fill]")))
    part.style.fill = `var(--stackwell-${part.classList[0]}, ${part.getAttribute("fill")})`;
  return node;
}

/** The page's, where the element stands. @param {Element} host */
export const languageOf = (host) =>
  chooseLanguage([host.closest("[lang]")?.getAttribute("lang") ?? null, ...navigator.languages]);

/** On any element, it mirrors the figures and pieces inside. */
const SECTION_MIRROR = "data-stackwell-mirror";

/** An element's own word comes before its section's. @param {Element} host */
export const mirrorOf = (host) =>
  host.getAttribute("mirror") ??
  host.closest(`[${SECTION_MIRROR}]`)?.getAttribute(SECTION_MIRROR) ??
  undefined;

/** @param {Element} host */
const textOf = (host) =>
  [...host.childNodes]
    .map((node) => (node instanceof Comment || Object(node).slot ? "" : node.textContent))
    .join("")
    .trim();

/**
 * @param {string} tag
 * @param {string[]} attributes
 * @param {(host: HTMLElement, text: string, signal: AbortSignal) => Promise<Node>} draw the signal aborts before the next drawing
 * @param {(host: HTMLElement, text: string, error: unknown, retry: () => void) => Node} drawFailure
 */
export function defineDrawn(tag, attributes, draw, drawFailure) {
  // A server that renders pages has no elements, and a page may include the script twice.
  if (!globalThis.customElements || customElements.get(tag)) return;
  class Drawn extends HTMLElement {
    static observedAttributes = attributes;
    /** At first, it shows the picture that the page was built with. */
    #body = h("div", "body", h("slot", { name: "still" }));
    #life = new AbortController();
    #text = "";

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open", delegatesFocus: true });
      adoptStyle(root, STYLE);
      root.append(this.#body);
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => textOf(this) !== this.#text && this.#redraw()).observe(this, changes);
    }

    connectedCallback() {
      this.#redraw();
    }

    disconnectedCallback() {
      this.#life.abort();
    }

    static {
      const follow = (/** @type {MutationRecord[]} */ changes) => {
        for (const { target } of changes)
          for (const each of /** @type {Element} */ (target).querySelectorAll(tag))
            if (#redraw in each) each.#redraw();
      };
      new MutationObserver(follow).observe(document, { subtree: true, attributeFilter: [SECTION_MIRROR] });
    }

    /** @param {string} _ @param {string | null} before @param {string | null} after */
    attributeChangedCallback(_, before, after) {
      if (before !== after) this.#redraw();
    }

    async #redraw() {
      this.#life.abort();
      const { signal } = (this.#life = new AbortController());
      const text = (this.#text = textOf(this));
      try {
        await load();
        const node = this.isConnected && !signal.aborted && (await draw(this, text, signal));
        if (node && !signal.aborted) fill(this.#body, node);
      } catch (error) {
        if (!signal.aborted)
          fill(
            this.#body,
            isLoadError(error) && h("slot", { name: "still" }),
            drawFailure(this, text, error, () => this.#redraw()),
          );
      }
    }
  }
  customElements.define(tag, Drawn);
}
