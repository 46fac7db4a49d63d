// What an element does so that the page around it keeps working.
import { focusedNear, listen } from "../../base/dom.js";
import { onAbort } from "../../base/lifetime.js";
import { isShortcut } from "../../controls/keyboard.js";
import { parse } from "../../shell/routes.js";
import { Expander } from "./expand.js";
import { carryOverReload } from "./reload.js";

/** @import { Shell } from "../../shell/shell.js" */

/** With less than this share of it on screen, the reader is scrolling away. */
const IN_VIEW = 0.3;

/** Pauses, and hands the keyboard back, when the reader scrolls away. @param {HTMLElement} host @param {Shell} shell @param {Expander} expander @param {AbortSignal} signal */
function yieldOutOfView(host, shell, expander, signal) {
  let before = 0;
  const observer = new IntersectionObserver(
    (seen) => {
      const share = seen[seen.length - 1].intersectionRatio;
      if (share < before && share < IN_VIEW && !expander.isExpanded) {
        shell.leave();
        focusedNear(shell.root)?.blur();
        // In a frame, Chromium's Space scrolls only that frame.
        if (document.hasFocus() && document.documentElement.scrollHeight <= innerHeight) parent.focus();
      }
      before = share;
    },
    { threshold: [0, 0.01, IN_VIEW] },
  );
  observer.observe(host);
  onAbort(signal, () => observer.disconnect());
}

/** Whether a control of ours takes this key. The page sees only the element, so it cannot tell. @param {KeyboardEvent} event */
function isForControl(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (isShortcut(event) || event.code === "Tab") return false;
  return target.matches(
    /Space|Enter/.test(event.code) ? "input,select,textarea,button" : "input,select,textarea",
  );
}

/** Keeps every part of a key press that the game has used from the page's own shortcuts. @param {HTMLElement} host @param {AbortSignal} signal */
function keepUsedKeys(host, signal) {
  /** Whether each key's latest press was used. @type {Map<string, () => boolean>} */
  const used = new Map();
  listen(host, "keydown", signal, (event) => {
    const isOurs = isForControl(event);
    used.set(event.code, () => isOurs || event.defaultPrevented);
  });
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    listen(host, type, signal, (event) => used.get(event.code)?.() && event.stopPropagation());
  }
}

/** The links that a game hands out. Where a bundler has left the game's own page behind, they lead to the article. */
const OUR_LINK = /^#(replay=|\/challenge\?beat=|\/online\?.*room=|\/drill\?)/;

/** Brings the page's first game into view if the address is one of our links, which wakes it. */
export function showLinkedGame() {
  if (OUR_LINK.test(location.hash))
    document.querySelector("stackwell-game")?.scrollIntoView({ block: "center" });
}

/** @param {HTMLElement} host @param {Shell} shell @param {AbortSignal} signal */
function followLinks(host, { router }, signal) {
  function follow() {
    if (!OUR_LINK.test(location.hash) || host !== document.querySelector("stackwell-game")) return;
    router.reset([router.routes[0], parse(location.hash)]);
  }
  listen(window, "hashchange", signal, follow);
  follow();
}

/** @param {HTMLElement} host @param {Shell} shell @param {AbortSignal} signal */
export function beGuest(host, shell, signal) {
  yieldOutOfView(host, shell, new Expander(host, shell, signal), signal);
  keepUsedKeys(host, signal);
  carryOverReload(host, shell, signal);
  if (shell.router.routes.length === 1) followLinks(host, shell, signal);
}
