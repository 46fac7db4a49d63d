// The game's own page. Inlined into index.html.
import { installLater } from "./app/install.js";

const game = /** @type {HTMLElement} */ (document.querySelector("stackwell-game"));
const mode = new URLSearchParams(location.search).get("mode");
if (mode) game.setAttribute("mode", mode);

function openLinkedReplay() {
  if (!/^#replay=/i.test(location.hash)) return;
  game.removeAttribute("replay");
  game.setAttribute("replay", location.hash);
}
openLinkedReplay();
addEventListener("hashchange", openLinkedReplay);
// Once the player has a game of their own, a reload should return to that.
game.addEventListener(
  "start",
  () => location.hash && history.replaceState(null, "", location.pathname + location.search),
);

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
