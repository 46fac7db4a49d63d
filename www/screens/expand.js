import { listen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { button } from "./widgets.js";

/** The button that makes an embedded game fill the screen. */
export class Expander {
  #app;

  /** @param {import("./app.js").App} app @param {AbortSignal} signal */
  constructor(app, signal) {
    this.#app = app;
    this.node = button(icon("expand"), () => this.#toggle(), {
      class: "icon expand",
      hidden: app.config.standalone,
    });
    listen(app.root, "fullscreenchange", signal, () => this.dress());
  }

  get isExpanded() {
    return this.#app.root.classList.contains("expanded") || this.#isFullscreen;
  }

  get #isFullscreen() {
    return this.#app.host.shadowRoot?.fullscreenElement === this.#app.root;
  }

  dress() {
    this.node.setAttribute("aria-label", this.#app.t(this.isExpanded ? "shrink" : "expand"));
    this.node.replaceChildren(icon(this.isExpanded ? "close" : "expand"));
  }

  async #toggle() {
    const { root, host } = this.#app;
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
    const { root } = this.#app;
    root.classList.toggle("expanded", covering);
    root.popover = covering ? "manual" : null;
    if (covering) root.showPopover?.();
    this.dress();
  }
}
