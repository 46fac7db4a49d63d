/** Undefined where there is no touch screen. @type {typeof import("./index.js") | undefined} */
export let touch;

/** @param {import("../../controls/devices.js").Devices} devices */
export async function loadTouch({ isTouch }) {
  if (isTouch || navigator.maxTouchPoints > 0) touch ??= await import("./index.js");
}
