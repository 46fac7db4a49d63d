// dist/figure.js
import { defineFigures } from "../figure/index.js";

// Left to the browser, so that a page which also has games runs one copy of them.
const loadGame = () => import("build:stackwell.js");

defineFigures(loadGame);

// So one script serves a whole blog, which may change its posts without loading a page.
if (globalThis.document) {
  const games = document.getElementsByTagName("stackwell-game");
  const look = () => games.length > 0 && (watcher.disconnect(), loadGame());
  const watcher = new MutationObserver(look);
  watcher.observe(document, { childList: true, subtree: true });
  look();
}
