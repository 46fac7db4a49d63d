/** @type {typeof import("./index.js") | undefined} */
let loaded;

/** Undefined where there is no touch screen. */
export const touchModule = () => loaded;

/** @param {import("../../controls/devices.js").Devices} devices */
export async function loadTouch({ isTouch }) {
  if (isTouch || navigator.maxTouchPoints > 0) loaded ??= await import("./index.js");
}
