import { listen } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { messages } from "../../base/text.js";
import { wordsOf } from "../../ui/text.js";
import { button } from "../../ui/widgets.js";
import "./expand.css";

const EXPAND_TEXT = messages({
  expand: ["Fill the screen", "全屏"],
  shrink: ["Return to the page", "退出全屏"],
});

/** The button that makes an embedded game fill the screen. While it does not, the root has the class "guest". */
export class Expander {
  #node = button("", () => this.#toggle(), { class: "icon expand" });
  #host;
  #shell;

  /** @param {HTMLElement} host @param {import("../../shell/shell.js").Shell} shell @param {AbortSignal} signal */
  constructor(host, shell, signal) {
    this.#host = host;
    this.#shell = shell;
    shell.root.append(this.#node);
    shell.listeners.add(signal, () => this.#dress());
    listen(document, "fullscreenchange", signal, () => {
      // The browser keeps the Escape that ends fullscreen to itself.
      if (!document.fullscreenElement) shell.pause();
      this.#dress();
    });
    listen(host, "keydown", signal, (event) => {
      if (event.code !== "Escape" || event.defaultPrevented || event.isComposing || !this.#isCovering) return;
      event.preventDefault();
      this.#cover(false);
    });
    this.#dress();
  }

  get isExpanded() {
    return this.#isCovering || this.#isFullscreen;
  }

  get #isCovering() {
    return this.#shell.root.classList.contains("expanded");
  }

  get #isFullscreen() {
    return this.#host.shadowRoot?.fullscreenElement === this.#shell.root;
  }

  #dress() {
    const { root, services } = this.#shell;
    const label = wordsOf(services, EXPAND_TEXT)(this.isExpanded ? "shrink" : "expand");
    root.classList.toggle("guest", !this.isExpanded && !this.#host.hasAttribute("standalone"));
    if (label === this.#node.getAttribute("aria-label")) return;
    this.#node.setAttribute("aria-label", label);
    this.#node.replaceChildren(icon(this.isExpanded ? "close" : "expand"));
  }

  async #toggle() {
    const { root, services } = this.#shell;
    const isFrame = this.#host.hasAttribute("data-frame") && window !== top;
    if (this.#isFullscreen) return document.exitFullscreen();
    // On an iPad, the swipe that drops a piece would also leave real fullscreen. A frame has no other way to grow.
    if (this.#isCovering || (services.devices.isTouch && !isFrame)) return this.#cover(!this.#isCovering);
    try {
      await root.requestFullscreen();
    } catch {
      // iPhones have no fullscreen, so a frame's page opens in a tab.
      if (!(isFrame && open(location.href))) this.#cover(true);
    }
  }

  /** As a popover, the game escapes whatever on the page would clip or cover it. @param {boolean} covering */
  #cover(covering) {
    const { root } = this.#shell;
    root.classList.toggle("expanded", covering);
    root.popover = covering ? "manual" : null;
    if (covering) root.showPopover?.();
    this.#dress();
    this.#shell.focus();
  }
}
