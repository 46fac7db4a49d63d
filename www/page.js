// The game's own page. Inlined into index.html.
import { installLater } from "./app/install.js";

const game = /** @type {HTMLElement} */ (document.querySelector("stackwell-game"));
const mode = new URLSearchParams(location.search).get("mode");
if (mode) game.setAttribute("mode", mode);

/** Gives the page, and the browser's bars around it, the game's language and colour. @param {HTMLElement} root */
function matchPage(root) {
  const colour = getComputedStyle(root).getPropertyValue("--background").trim();
  document.documentElement.lang = root.lang;
  document.documentElement.style.background = colour;
  for (const meta of document.querySelectorAll("meta[name=theme-color]"))
    meta.setAttribute("content", colour);
}

customElements.whenDefined("stackwell-game").then(() => {
  const root = /** @type {HTMLElement} */ (game.shadowRoot?.querySelector(".root"));
  matchPage(root);
  new MutationObserver(() => matchPage(root)).observe(root, { attributeFilter: ["lang", "data-theme"] });
  installLater(game, root);
  game.focus();
  addEventListener("focus", () => document.activeElement === document.body && game.focus());
});
