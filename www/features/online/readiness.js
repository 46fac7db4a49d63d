// What the lobby and a result both offer: to play, and word of who is being waited for.
import { h, setText } from "../../base/dom.js";
import { button, primary } from "../../ui/widgets.js";
import { ARMING_MS } from "./cards.js";
import { listOf, othersOf, stragglersOf } from "./status.js";

/** @import { RoomScreen } from "./screen.js" */

/** Runs now, and at each step while the card is on show. @param {RoomScreen} screen @param {AbortSignal} signal @param {() => void} update */
export function keepFresh(screen, signal, update) {
  screen.listeners.add(signal, update);
  update();
}

/** What the player is waiting for, if anything. @param {RoomScreen} screen */
function waitingFor(screen) {
  const { t, client } = screen;
  const { link, view, me } = client;
  const [others, stragglers] = [othersOf(screen), stragglersOf(screen)];
  const ready = others.filter(({ isReady }) => isReady);
  if (!link.isOnline) return t("reconnecting");
  if (view.members.some(({ isOutdated, isPresent }) => isOutdated && isPresent)) return t("versions");
  if (!me || me.isWatching) return t("watching");
  if (!me.isExpected && me.isPresent) return t("noPlace", client.terms.mostPlayers);
  if (others.length === 0) return t("waitingForFriends");
  if (me.isReady || view.isPlaying)
    return stragglers.length > 0 ? t("waitingFor", listOf(screen, stragglers)) : "";
  return ready.length > 0 ? t("areReady", listOf(screen, ready)) : "";
}

/** @param {RoomScreen} screen @param {AbortSignal} signal */
export function waitingLine(screen, signal) {
  const node = h("p", { class: "waiting", role: "status" });
  keepFresh(screen, signal, () => setText(node, waitingFor(screen)));
  return node;
}

/** For someone who has chosen to watch, it is the way back in. @param {RoomScreen} screen @param {AbortSignal} signal @param {string} label */
export function readyButton(screen, signal, label) {
  const { client, t } = screen;
  let pressedAt = -Infinity;
  const node = primary(label, () => {
    // A double click must not undo itself.
    if (performance.now() - pressedAt < ARMING_MS) return;
    pressedAt = performance.now();
    if (client.me?.isWatching) client.setWatching(false);
    else client.setReady(!client.me?.isReady);
  });
  keepFresh(screen, signal, () => {
    const { isReady = false, isWatching } = client.me ?? {};
    setText(node, isWatching ? t("joinIn") : isReady ? t("notYet") : label);
    node.classList.toggle("pressed", isReady);
    node.hidden = !client.me || (client.view.isPlaying && !isWatching);
  });
  return node;
}

/** The host's, while others could play but for someone who is not ready. @param {RoomScreen} screen @param {AbortSignal} signal */
export function goButton(screen, signal) {
  const { client, t } = screen;
  const node = button("", client.goWithoutStragglers, { class: "go" });
  keepFresh(screen, signal, () => {
    const { isHost, view, me } = client;
    const stragglers = stragglersOf(screen);
    const set = othersOf(screen).length - stragglers.length + Number(Boolean(me?.isExpected));
    node.hidden = !isHost || stragglers.length === 0 || (!view.isPlaying && set < 2);
    setText(node, t(!view.isPlaying ? "startWithout" : set < 2 ? "stopWaiting" : "goOnWithout"));
  });
  return node;
}
