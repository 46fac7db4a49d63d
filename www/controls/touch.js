import { listen } from "../base/dom.js";
import { Gestures } from "./gestures.js";

/** With no event for this long, a finger has stopped. */
const REST_MS = 120;
const WELL_ROWS = 20;

/** Whether the event is on a menu button, which needs its click. @param {Event} event */
export const isOnTool = (event) => Boolean(/** @type {Element} */ (event.target).closest(".tools"));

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

/** @param {import("../store/settings.js").Values} settings @param {number} ms */
export function vibrate(settings, ms) {
  // Browsers complain of a vibration before the first touch has ended.
  if (settings.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(ms);
}

/**
 * @param {HTMLElement} area
 * @param {import("./keyboard.js").Receiver & { pieceAt: (stamp: number) => number }} receiver
 * @param {{ classic: boolean, step: () => number, onDrop: () => void }} options
 * @param {AbortSignal} signal
 */
export function bindGestures(area, receiver, { classic, step, onDrop }, signal) {
  /** @param {import("../store/settings.js").Command} command @param {number} time */
  const tap = (command, time) => {
    receiver.press("gesture", command, time);
    receiver.release("gesture", time);
  };
  const gestures = new Gestures({
    act(gesture, time) {
      if (gesture !== "flick") return tap(classic && gesture === "flip" ? "ccw" : gesture, time);
      if (!classic) tap("hardDrop", time);
      for (let row = 0; classic && row < WELL_ROWS; row++) tap("softDrop", time);
      onDrop();
    },
    pull: (pulling, time) =>
      pulling ? receiver.press("pull", "softDrop", time) : receiver.release("pull", time),
  });

  let piece = NaN;
  /** @param {number} time */
  function checkPiece(time) {
    const now = receiver.pieceAt(time);
    if (now !== piece) gestures.spend(time);
    piece = now;
  }

  let restTimer = 0;
  const rest = () => {
    checkPiece(performance.now());
    gestures.rest(performance.now());
  };
  /** @param {"pointerdown" | "pointermove" | "pointerup"} type @param {(finger: number, point: import("./gestures.js").Point) => void} use */
  const on = (type, use) =>
    listen(area, type, signal, (event) => {
      if (event.pointerType === "mouse" || isOnTool(event)) return;
      checkPiece(event.timeStamp);
      // A slow frame merges several moves into one, which would hide the shape of the stroke.
      const parts = type === "pointermove" ? event.getCoalescedEvents?.() : undefined;
      for (const { clientX, clientY, timeStamp } of parts?.length ? parts : [event]) {
        use(event.pointerId, { x: clientX, y: clientY, time: timeStamp });
      }
      clearTimeout(restTimer);
      if (!signal.aborted) restTimer = window.setTimeout(rest, REST_MS);
    });

  on("pointerdown", (finger, point) => gestures.down(finger, point, step()));
  on("pointermove", (finger, point) => gestures.move(finger, point));
  on("pointerup", (finger, point) => {
    const { left, width } = area.getBoundingClientRect();
    gestures.up(finger, point, left + width / 2);
  });
  listen(area, "pointercancel", signal, (event) => gestures.cancel(event.pointerId, event.timeStamp));
  signal.addEventListener("abort", () => clearTimeout(restTimer));
}
