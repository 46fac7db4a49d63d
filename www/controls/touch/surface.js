// What gestures and buttons both need of the glass.
import { listen } from "../../base/dom.js";

/** Whether the event is on a menu button, which needs its click. @param {Event} event */
export const isOnTool = (event) => Boolean(/** @type {Element} */ (event.target).closest(".tools,.primary"));

/** A pointer's place in a node's own pixels, however the page has scaled it. @param {HTMLElement} node @param {{ clientX: number, clientY: number }} event */
export function pointIn(node, { clientX, clientY }) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return {
    x: ((clientX - left) * node.offsetWidth) / width,
    y: ((clientY - top) * node.offsetHeight) / height,
  };
}

/**
 * Keeps the browser from acting on touches, until the signal has aborted and the last finger has lifted.
 * @param {HTMLElement} area
 * @param {AbortSignal} signal
 */
export function holdStill(area, signal) {
  const life = new AbortController();
  let fingers = 0;
  const endIfDone = () => signal.aborted && fingers === 0 && life.abort();
  const prevent = (/** @type {Event} */ event) =>
    event.cancelable && !isOnTool(event) && event.preventDefault();
  // iOS zooms on quick taps, whatever the CSS says, unless their ends are prevented.
  listen(area, "touchend", life.signal, prevent);
  // Chrome would take a flick for a fling, and the next tap on a menu for stopping it.
  listen(area, "touchmove", life.signal, prevent);
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    listen(area, type, life.signal, ({ touches }) => {
      fingers = [...touches].filter(({ target }) => area.contains(/** @type {Node} */ (target))).length;
      endIfDone();
    });
  }
  signal.addEventListener("abort", endIfDone);
  listen(area, "contextmenu", signal, (event) => event.preventDefault());
}

/** @param {import("../../store/settings.js").Values} settings @param {number} ms */
export function vibrate(settings, ms) {
  // Browsers complain of a vibration before the first touch has ended.
  if (settings.vibration && navigator.userActivation.hasBeenActive) navigator.vibrate?.(ms);
}
