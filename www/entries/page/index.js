// The game's own page. Inlined into index.html.
import { defineElement, starters } from "../element/element.js";
import { PageHistory, bridgeReloads } from "./history.js";

const AFTER_START_MS = 1500;
const ON_TITLE_MS = 4000;

const game = /** @type {HTMLElement} */ (document.querySelector("stackwell-game"));

/** Gives the page, and the browser's bars around it, the game's language and colour. @param {HTMLElement} root */
function matchPage(root) {
  const colour = getComputedStyle(root).getPropertyValue("--background").trim();
  document.documentElement.lang = root.lang;
  document.documentElement.style.background = colour;
  for (const meta of document.querySelectorAll("meta[name=theme-color]"))
    meta.setAttribute("content", colour);
}

/** Late enough that it never competes with the first piece. @param {import("../../shell/shell.js").Shell} shell */
function installLater(shell) {
  /** @param {number} ms */
  function installIn(ms) {
    const retry = () => installIn(ON_TITLE_MS + ms * 2);
    setTimeout(() => import("./install.js").then(({ install }) => install(shell), retry), ms);
  }
  game.addEventListener("start", () => installIn(AFTER_START_MS), { once: true });
  // A game that is counting down has yet to show its first piece.
  setTimeout(() => installIn(shell.root.dataset.phase === "playing" ? ON_TITLE_MS : 0), ON_TITLE_MS);
}

for (const [name, value] of new URLSearchParams(location.search))
  if (name === "mode" || name === "rules") game.setAttribute(name, value);

const isFramed = window !== top;

/** Without its service worker, the page loses its files to a deploy. A reload brings it back to the same screen. @param {import("../../shell/shell.js").Shell} shell */
async function reloadIfReplaced({ services }) {
  const build = document.querySelector("[data-build]")?.getAttribute("data-build");
  const page = await fetch(location.href, { cache: "no-cache" }).then((response) => response.text(), String);
  const latest = /data-build="(\w+)"/.exec(page)?.[1];
  if (build && latest && latest !== build && !services.database.problem) location.reload();
}

/** A file that is dropped anywhere is opened as a replay, and not by the browser in the page's place. @param {import("../../shell/router.js").Router} router @param {AbortSignal} signal */
function takeDrops(router, signal) {
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = event.type === "drop" ? [...event.dataTransfer.files] : [];
    if (files.length > 0)
      router[router.top.route.name === "import" ? "replace" : "go"]({ name: "import", params: { files } });
  }
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
}

starters.set(game, (shell, config, signal) => {
  const { root, router } = shell;
  if (!isFramed) bridgeReloads(signal);
  const history = new PageHistory(window);
  shell.configure(config, (usual) => history.opening(usual));
  // A frame shares its history with the page around it.
  if (!isFramed) history.mirror(router, signal);
  matchPage(root);
  new MutationObserver(() => matchPage(root)).observe(root, { attributeFilter: ["lang", "data-theme"] });
  shell.renew = () => reloadIfReplaced(shell);
  installLater(shell);
  takeDrops(router, signal);
});
// From a disk, only the single file can load its parts. The page then says so.
if (location.protocol !== "file:" || !document.querySelector("#app-links")) defineElement();
// In a frame, these would take the focus from the page around it, and stop that page from scrolling.
if (!isFramed) {
  game.focus();
  document.documentElement.style.overscrollBehavior = "none";
}
addEventListener("focus", () => document.activeElement === document.body && game.focus());
