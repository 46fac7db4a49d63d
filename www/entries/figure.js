// dist/figure.js
import { defineFigures } from "../figure/index.js";

// Left to the browser, so that a page which also has games runs one copy of them.
const loadGame = () => import("build:stackwell.js");

defineFigures(loadGame);

/** @param {string} tag @param {() => unknown} load */
function loadFor(tag, load) {
  const found = document.getElementsByTagName(tag);
  const look = () => found.length > 0 && (watcher.disconnect(), load());
  const watcher = new MutationObserver(look);
  watcher.observe(document, { childList: true, subtree: true });
  look();
}

// So one script serves a whole blog, which may change its posts without loading a page.
if (globalThis.document) {
  loadFor("stackwell-game", loadGame);
  loadFor("stackwell-solutions", () => import("build:solutions.js"));
}
