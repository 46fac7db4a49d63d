// The game's own page. Inlined into index.html.
import { defineElement, starters } from "../element/element.js";
import { PageHistory } from "./history.js";
import { installLater } from "./install.js";

const game = /** @type {HTMLElement} */ (document.querySelector("stackwell-game"));

/** Gives the page, and the browser's bars around it, the game's language and colour. @param {HTMLElement} root */
function matchPage(root) {
  const colour = getComputedStyle(root).getPropertyValue("--background").trim();
  document.documentElement.lang = root.lang;
  document.documentElement.style.background = colour;
  for (const meta of document.querySelectorAll("meta[name=theme-color]"))
    meta.setAttribute("content", colour);
}

const mode = new URLSearchParams(location.search).get("mode");
if (mode) game.setAttribute("mode", mode);

const isFramed = window !== top;

starters.set(game, (shell, config, signal) => {
  const { root, router } = shell;
  const history = new PageHistory(window);
  shell.configure(config, (usual) => history.opening(usual));
  // A frame shares its history with the page around it.
  if (!isFramed) history.mirror(router, signal);
  matchPage(root);
  new MutationObserver(() => matchPage(root)).observe(root, { attributeFilter: ["lang", "data-theme"] });
  installLater(game, shell);
});
defineElement();
// In a frame, these would take the focus from the page around it, and stop that page from scrolling.
if (!isFramed) {
  game.focus();
  document.documentElement.style.overscrollBehavior = "none";
}
addEventListener("focus", () => document.activeElement === document.body && game.focus());
