// Calls a player who is looking elsewhere: by sound, the tab's title, and a line over any other screen.
import { onAbort } from "../../base/lifetime.js";
import { listOf, othersOf, stragglersOf } from "./status.js";

/** While friends are waiting, the sound comes again this often, so many times. */
const [RING_MS, MOST_RINGS] = [4000, 5];

/** What the player should come back for, if anything. @param {import("./screen.js").RoomScreen} screen @returns {{ words: string, isUrgent: boolean }} */
function callOf(screen) {
  const { t, client } = screen;
  const { view, me, isHidden } = client;
  const others = othersOf(screen);
  const ready = others.filter(({ isReady }) => isReady);
  if (!isHidden || !me?.isExpected) return { words: "", isUrgent: false };
  if (view.isPlaying) return { words: t(client.live?.isStanding ? "begun" : "awaited"), isUrgent: true };
  if (ready.length > 0)
    return { words: t("areReady", listOf(screen, ready)), isUrgent: stragglersOf(screen).length === 0 };
  // After a match, the others are no news.
  return {
    words: others.length > 0 && view.matches === 0 ? t("haveCome", listOf(screen, others)) : "",
    isUrgent: false,
  };
}

/** @param {import("./screen.js").RoomScreen} screen @returns {() => void} to be called at each step */
export function callerFor(screen) {
  const { context, table } = screen;
  let [said, rings, rungAt] = ["", 0, 0];
  /** The page's own, while ours stands in for it. @type {string | undefined} */
  let title;
  function setTitle(/** @type {string} */ words) {
    if (words) title ??= document.title;
    const wanted = words ? `● ${words}` : title;
    if (wanted !== undefined && document.title !== wanted) document.title = wanted;
    if (!words) title = undefined;
  }
  onAbort(table.signal, () => setTitle(""));
  return () => {
    const { words, isUrgent } = callOf(screen);
    setTitle(document.hidden ? words : "");
    if (words !== said) [said, rings] = [words, 0];
    if (!words || (rings > 0 && !(isUrgent && rings < MOST_RINGS && performance.now() - rungAt > RING_MS)))
      return;
    [rings, rungAt] = [rings + 1, performance.now()];
    context.sound.cue("win");
    if (!table.isOnShow) context.notify(words);
  };
}
