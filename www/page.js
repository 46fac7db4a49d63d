// The game's own page. Inlined into index.html.

const game = /** @type {HTMLElement} */ (document.querySelector("stackwell-game"));
const mode = new URLSearchParams(location.search).get("mode");
if (mode) game.setAttribute("mode", mode);

customElements.whenDefined("stackwell-game").then(() => {
  game.focus();
  addEventListener("focus", () => document.activeElement === document.body && game.focus());
});
