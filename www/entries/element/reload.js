// An embed has no address, so a screen that must outlive a reload of its page crosses in the tab's own store.
import { focusedNear, listen } from "../../base/dom.js";
import { isFailure } from "../../shell/status.js";
import { Store } from "../../store/store.js";

/** @param {HTMLElement} host @param {import("../../shell/shell.js").Shell} shell @param {AbortSignal} signal */
export function carryOverReload(host, shell, signal) {
  const { router } = shell;
  const store = new Store(undefined, () => sessionStorage);
  const place = [...document.querySelectorAll(host.localName)].indexOf(host);
  const key = { name: `screens:${place}:${location.pathname}${location.search}`, version: 1 };
  const kept = store.read(key);
  if (Array.isArray(kept?.routes)) {
    store.remove(key.name);
    router.reset(kept.routes);
    if (kept.hadFocus) shell.focus();
  }
  listen(window, "pagehide", signal, () => {
    // After a failed download, the player may well have been told to reload.
    if (!isFailure(router.top?.error) && !router.views.some((view) => view.outlivesReload)) return;
    store.write(key, { routes: router.routes, hadFocus: Boolean(focusedNear(shell.root)) });
  });
  // A page that comes back whole from the browser's cache needs none of it.
  listen(window, "pageshow", signal, () => store.remove(key.name));
}
