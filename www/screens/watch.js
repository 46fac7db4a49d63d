import { listen } from "../base/dom.js";

/** Keys come from the element alone; from the page, only news that the player has gone. @param {import("./app.js").App} app @param {AbortSignal} signal */
export function watchPlayer(app, signal) {
  const { host } = app;
  const pause = () => app.pause();
  listen(host, "keydown", signal, (event) => app.screens.handleKey(event));
  listen(host, "focusin", signal, () => app.pads.wake());
  listen(host, "focusout", signal, pause);
  listen(window, "blur", signal, pause);
  listen(document, "visibilitychange", signal, () => document.hidden && pause());
  listen(window, "pagehide", signal, () => {
    pause();
    app.match?.save();
  });
  for (const type of /** @type {const} */ (["keydown", "pointerup", "click"])) {
    listen(host, type, signal, () => app.match && app.sound.wake());
  }
}
