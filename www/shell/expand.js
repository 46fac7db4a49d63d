import { listen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { messages } from "../base/text.js";
import { wordsOf } from "../ui/text.js";
import { button } from "../ui/widgets.js";

const EXPAND_TEXT = messages({
  expand: ["Fill the screen", "全屏"],
  shrink: ["Return to the page", "退出全屏"],
});

/** The button that makes an embedded game fill the screen. */
export class Expander {
  node = button("", () => this.#toggle(), { class: "icon expand" });
  #host;
  #root;
  #t;

  /** @param {HTMLElement} host @param {HTMLElement} root @param {import("../ui/text.js").Reader} reader @param {AbortSignal} signal */
  constructor(host, root, reader, signal) {
    this.#host = host;
    this.#root = root;
    this.#t = wordsOf(reader, EXPAND_TEXT);
    listen(root, "fullscreenchange", signal, () => this.dress());
  }

  get isExpanded() {
    return this.#root.classList.contains("expanded") || this.#isFullscreen;
  }

  get #isFullscreen() {
    return this.#host.shadowRoot?.fullscreenElement === this.#root;
  }

  dress(isHidden = this.node.hidden) {
    const label = this.#t(this.isExpanded ? "shrink" : "expand");
    this.node.hidden = isHidden;
    if (label === this.node.getAttribute("aria-label")) return;
    this.node.setAttribute("aria-label", label);
    this.node.replaceChildren(icon(this.isExpanded ? "close" : "expand"));
  }

  async #toggle() {
    const [root, host] = [this.#root, this.#host];
    if (this.#isFullscreen) return document.exitFullscreen();
    if (this.isExpanded) return this.#cover(false);
    try {
      await root.requestFullscreen();
    } catch {
      // iPhones have no fullscreen. A frame cannot grow either, so its page opens in a tab.
      if (!(host.hasAttribute("data-frame") && window !== top && open(location.href))) this.#cover(true);
    }
  }

  /** As a popover, the game escapes whatever on the page would clip or cover it. @param {boolean} covering */
  #cover(covering) {
    const root = this.#root;
    root.classList.toggle("expanded", covering);
    root.popover = covering ? "manual" : null;
    if (covering) root.showPopover?.();
    this.dress();
  }
}
