// A challenge as the parameters of its address. See docs/formats.md.
import { Game, measureOf, optionsOfGame, optionsOfReplay, watchGame } from "../../engine/index.js";
import { refusal } from "../../engine/errors.js";
import { replaysIn } from "../../engine/pasted.js";

/** @import { Options, Standing } from "../../engine/types.js" */
/** @typedef {{ options: Options, beat: Standing, answers?: Standing }} Challenge `answers` is the result of the challenge before */

const VERSION = 1;
const MEASURES = /** @type {const} */ (["score", "time", "lines"]);

const BAD_CHALLENGE = { code: "bad-challenge", english: "this challenge is damaged or cut off" };
const NEWER_CHALLENGE = {
  code: "newer-challenge",
  english: "this challenge is from a newer version of Stackwell",
};

/** What deals the same pieces. A daily stays one, and so still sets a record. @param {Game} game @returns {Options} */
export const termsOf = (game) => (game.state().daily === null ? optionsOfReplay(game) : optionsOfGame(game));

/** @param {Standing} standing */
const write = ({ measure, value }) => `${measure}-${value}`;

/** The game is a replay with no moves, so a link is short however long the game was. @param {Challenge} challenge */
export function paramsOf({ options, beat, answers }) {
  const blank = new Game(options);
  const game = blank.replay();
  blank.free();
  // The version is last, since chat programs leave a final - or _ out of a link.
  return { beat: write(beat), ...(answers && { answers: write(answers) }), game, v: String(VERSION) };
}

/** @param {string} text @returns {Standing} */
function read(text) {
  const [, name, value] = /^(\w+)-(\d{1,15})$/.exec(text) ?? [];
  const measure = MEASURES.find((each) => each === name);
  if (!measure) throw refusal(BAD_CHALLENGE, []);
  return { measure, value: Number(value) };
}

/** @param {import("../../ui/types.js").Params} params @returns {Challenge} */
export function challengeIn({ beat = "", answers, game = "", v = "" }) {
  // Whatever follows the number is the chat's own punctuation.
  if (parseInt(v) > VERSION) throw refusal(NEWER_CHALLENGE, []);
  let blank;
  try {
    blank = watchGame(replaysIn(game)[0]);
  } catch (error) {
    throw refusal(Object(error).code === "newer" ? NEWER_CHALLENGE : BAD_CHALLENGE, []);
  }
  const options = termsOf(blank);
  blank.free();
  if (!measureOf(options.mode ?? "")) throw refusal(BAD_CHALLENGE, []);
  return { options, beat: read(beat), answers: answers === undefined ? undefined : read(answers) };
}
