// Touch controls, loaded only where there is a touch screen.
import { listen } from "../../base/dom.js";
import { Gestures } from "./gestures.js";
import { isOnTool } from "./surface.js";
import "./touch.css";

export { TouchButtons } from "./buttons.js";
export { holdStill, isOnTool, pointIn, vibrate } from "./surface.js";

/** With no event for this long, a finger has stopped. */
const REST_MS = 120;
const WELL_ROWS = 20;

/**
 * @param {HTMLElement} area
 * @param {import("../keyboard.js").Receiver & { pieceAt: (stamp: number) => number }} receiver
 * @param {{ actions: string[], isFramed?: boolean, step: () => number, onDrop: () => void }} options
 * @param {AbortSignal} signal
 */
export function bindGestures(area, receiver, { actions, isFramed, step, onDrop }, signal) {
  /** @param {import("../../store/settings.js").Command} command @param {number} time */
  const tap = (command, time) => {
    receiver.press("gesture", command, time);
    receiver.release("gesture", time);
  };
  const gestures = new Gestures({
    act(gesture, time) {
      // On a frame clock, nothing shifts while soft drop is held, and a tap of it does nothing.
      if (isFramed) receiver.release("pull", time);
      // Rules that lack a turn make do with the one that all have, and a hard drop becomes a fall to the floor.
      if (gesture !== "flick")
        return tap(actions.includes(gesture) || gesture === "hold" ? gesture : "ccw", time);
      if (actions.includes("hardDrop")) tap("hardDrop", time);
      else if (isFramed) receiver.press("pull", "softDrop", time);
      else for (let row = 0; row < WELL_ROWS; row++) tap("softDrop", time);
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
