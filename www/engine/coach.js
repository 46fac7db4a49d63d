// The coach's side of the bot's wasm module, which the caller has loaded.
import { Review, hint } from "../../build/bot/bindings.js";

/** @typedef {"left" | "right" | "slideLeft" | "slideRight" | "cw" | "ccw" | "flip" | "down" | "sonic"} Step */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {{ move: Move, keys: Step[] } | { none: "impossible" | "notFound" }} Hint */

/** @typedef {{ place?: number[][], build?: string[], combo?: boolean }} Objective with none of these, the game's own goal */

/** @typedef {Record<"attack" | "sent" | "cancelled" | "received" | "app" | "pace", number>} Side */

/** @typedef {{ gap: number, isPlayed: boolean, steps: import("./types.js").Verdict["line"] }} Choice `gap` is what it costs against the best */
/** @typedef {{ count: number, aim: "attack" | "lines" | "dig", choices: Choice[] }} Advice `count` is how many placements the game has */
/** @typedef {import("./types.js").Verdict & Advice & { value: number }} Verdict `value` is the position's, in the search's own units */
/** @typedef {{ index: number, height: number, coming: number, piecesLeft: number, isSavable: boolean, openColumns?: number }} TurningPoint see src/bot/coach/turning_point.rs */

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
/** @typedef {{ move: Move, steps: number, count: number, index: number }} Habit a finesse fault: the right keys as events pack them, how often, and first when */
/** @typedef {{ turns: Turn[], habits: Habit[], received: Attack[] }} Account */

/**
 * Each kind of question, with what it takes beside a replay, and its answer.
 * @typedef {object} Questions
 * @property {[{ objective?: Objective, slides: boolean, flips?: boolean }, Hint]} hint for the replay's end
 * @property {[{ index: number, isGlance?: boolean }, Verdict]} review past the last placement, only `Advice` for the replay's end
 * @property {[{}, TurningPoint | undefined]} turningPoint
 * @property {[{}, Account]} account
 * @property {[{ other?: string }, Side[]]} round of versus, with the other board's replay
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
  review: ({ replay, index, isGlance = false }) => reviewOf(replay).judge(index, isGlance),
  turningPoint: ({ replay }) => reviewOf(replay).turningPoint(),
  account: ({ replay }) => reviewOf(replay).account(),
  cut: ({ replay, index }) => reviewOf(replay).cut(index),
  par: ({ replay, piece }) => ({ rows: reviewOf(replay).par(piece) }),
};
