// An embed has no address, so a screen that must outlive a reload of its page crosses in the tab's own store.
import { focusedNear, listen } from "../../base/dom.js";
import { Store } from "../../store/store.js";

const VERSION = 1;

/** @param {HTMLElement} host @param {import("../../shell/shell.js").Shell} shell @param {AbortSignal} signal */
export function carryOverReload(host, shell, signal) {
  const { router } = shell;
  const store = new Store(
    () => {},
    () => sessionStorage,
  );
  const place = [...document.querySelectorAll(host.localName)].indexOf(host);
  const name = `screens:${place}:${location.pathname}${location.search}`;
  const kept = store.read(name, VERSION);
  if (Array.isArray(kept?.routes)) {
    store.remove(name);
    router.reset(kept.routes);
    if (kept.hadFocus) shell.focus();
  }
  listen(window, "pagehide", signal, () => {
    if (!router.views.some((view) => view.outlivesReload)) return;
    store.write(name, VERSION, { routes: router.routes, hadFocus: Boolean(focusedNear(shell.root)) });
  });
  // A page that comes back whole from the browser's cache needs none of it.
  listen(window, "pageshow", signal, () => store.remove(name));
}
