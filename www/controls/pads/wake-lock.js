import { onAbort } from "../../base/lifetime.js";

/**
 * A system counts keys and touches as activity, but not a pad's presses.
 * @param {AbortSignal} signal
 * @returns {() => void} keeps the screen on from its first call until the signal aborts
 */
export function keepAwake(signal) {
  let isAsked = false;
  return () => {
    if (isAsked) return;
    isAsked = true;
    navigator.wakeLock?.request("screen").then(
      (lock) => onAbort(signal, () => lock.release()),
      () => {}, // A frame or a low battery may forbid it.
    );
  };
}
