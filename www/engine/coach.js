// The coach's side of the bot's wasm module, which the caller has loaded.
import { Review, hint } from "../../build/bot/bindings.js";

/** @typedef {"left" | "right" | "slideLeft" | "slideRight" | "cw" | "ccw" | "flip" | "down" | "sonic"} Step */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {{ move: Move, keys: Step[] } | { none: "impossible" | "notFound" }} Hint */

/** @typedef {{ place?: number[][], build?: string[], combo?: boolean }} Objective with none of these, the game's own goal */

/** @typedef {Record<"attack" | "sent" | "cancelled" | "received" | "app" | "pace", number> & { spike?: number }} Side */
/** @typedef {{ sides: Side[], cause: "wonByAttack" | "wonByLasting" | "outAttacked" | "spiked" | "selfMade", edge?: "app" | "pace" }} RoundVerdict */

/**
 * A verdict, and what the Review screen shows beside it.
 * @typedef {import("./types.js").Verdict & { count: number, aim: "attack" | "lines" | "dig", height: number, position: Position }} Verdict
 * `count` is how many placements the game has, and `height` that of the stack after this one.
 */
/** @typedef {{ board: string[], queue: string, hold?: string | boolean, previews: number, kicks: "srs" | "srs+" }} Position */

/**
 * One placement's share of a game.
 * @typedef {object} Turn
 * @property {number} start when the piece appeared
 * @property {number} time when it locked. The next four are totals by then
 * @property {number} progress lines or, in Dig, garbage rows
 * @property {number} attack
 * @property {number} sent the attack that was left after cancelling
 * @property {number} presses
 * @property {number} extraKeys beyond the fewest that would have done
 * @property {number} hesitation this and the next two are milliseconds lost
 * @property {number} keys
 * @property {number} misdrop
 */
/** @typedef {{ time: number, lines: number }} Attack */
/** @typedef {{ turns: Turn[], received: Attack[] }} Account */

/**
 * Each kind of question, with what it takes beside a replay, and its answer.
 * @typedef {object} Questions
 * @property {[{ objective?: Objective, slides: boolean, flips?: boolean }, Hint]} hint for the replay's end
 * @property {[{ index: number }, Verdict]} review past the last placement there is only the `count`
 * @property {[{}, Account]} account
 * @property {[{ other?: string }, RoundVerdict]} round of versus, with the other board's replay
 * @property {[{ index: number }, { replay?: string, attacks: Attack[] }]} cut the game as that piece appeared
 * @property {[{ piece: number }, { rows?: number }]} par ask for each piece in turn, until there are no rows
 */

/** A review asks about one game many times. @type {{ replay: string, review: Review } | undefined} */
let opened;

/** @param {string} replay */
function reviewOf(replay) {
  if (opened?.replay !== replay) {
    const review = new Review(replay);
    opened?.review.free();
    opened = { replay, review };
  }
  return opened.review;
}

/** @type {{ [Type in keyof Questions]: (question: Questions[Type][0] & { replay: string }) => Questions[Type][1] }} */
export const ANSWERS = {
  hint({ replay, objective: { place, build, combo } = {}, slides, flips }) {
    const kind = place ? "place" : build ? "build" : combo ? "combo" : "";
    return hint(
      replay,
      kind,
      Int8Array.from(place?.flat() ?? []),
      build?.join("/") ?? "",
      slides,
      flips !== false,
    );
  },
  round: ({ replay, other }) => reviewOf(replay).round(other),
  review: ({ replay, index }) => reviewOf(replay).judge(index),
  account: ({ replay }) => reviewOf(replay).account(),
  cut: ({ replay, index }) => reviewOf(replay).cut(index),
  par: ({ replay, piece }) => ({ rows: reviewOf(replay).par(piece) }),
};
