// Keeps a room's client running, and tells it when the page has been out of sight or asleep.
import { listen } from "../../base/dom.js";
import { onAbort } from "../../base/lifetime.js";

const STEP_MS = 50;
/** A page in view that has not stepped for this long has been asleep, and its socket with it. */
const SLEEP_MS = 3000;

/** @param {import("./client.js").RoomClient} client @param {import("../../game/table.js").Table} table */
export function keepPresent(client, table) {
  const { signal, context } = table;
  let [timer, steppedAt, wasInView] = [0, Date.now(), true];
  function step() {
    const isInView = !document.hidden;
    // The page's own clock may stand still in a sleep, but the date goes on.
    const hasSlept = wasInView && Date.now() - steppedAt > SLEEP_MS;
    if (isInView && (hasSlept || !wasInView)) client.link.wake(hasSlept);
    [steppedAt, wasInView] = [Date.now(), isInView];
    client.isHidden = !isInView || !table.isOnShow;
    client.step();
    clearTimeout(timer);
    if (!signal.aborted) timer = window.setTimeout(step, Math.min(STEP_MS, Math.ceil(client.untilBeat)));
  }
  listen(document, "visibilitychange", signal, step);
  listen(window, "online", signal, () => client.link.wake(true));
  listen(window, "pagehide", signal, () => client.sayGoodbye());
  onAbort(signal, () => clearTimeout(timer));
  // A call must be audible later, when there is no gesture to start the sound with.
  listen(table.node, "click", signal, () => context.sound.wake());
  if (navigator.userActivation?.hasBeenActive) context.sound.wake();
  timer = window.setTimeout(step);
}
