// Whether a puzzle can be solved, as far as the coach can tell.
import { startCoach } from "../../../workers/coach.js";
import { Game } from "../../../engine/index.js";

/**
 * @param {import("../../../engine/types.js").Options} options
 * @param {AbortSignal} signal
 * @returns {Promise<"impossible" | "notFound" | undefined>}
 */
export async function doubtAbout(options, signal) {
  // Random pieces can solve anything in the end, and a picture has been built already.
  if (!options.goal || !options.queue || options.goal === "match") return undefined;
  const game = new Game({ mode: "practice", ...options });
  const replay = game.replay();
  game.free();
  /** @type {import("../../../engine/coach.js").Hint} */
  const hint = await startCoach(signal)("hint", { replay, slides: false });
  return "none" in hint ? hint.none : undefined;
}
