// Runs the bot and the coach. It is bundled alone.
import { Bot, learn, load, prepare } from "../engine/bot.js";
import { ANSWERS } from "../engine/coach.js";
import { serve } from "./serve.js";

/** Even a worker rests between slices: on two cores, one that never does delays the page's frames. */
const SLICE_MS = 2;
const REST_MS = 4;
const EXPANSIONS_BETWEEN_CLOCK_READS = 8;

/** Answers questions, and thinks in short slices between them. @type {import("./serve.js").Start} */
export async function start(module, reply) {
  await load(module);
  const bot = new Bot();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let slice;

  function think() {
    const until = performance.now() + SLICE_MS;
    while (bot.think(EXPANSIONS_BETWEEN_CLOCK_READS))
      if (performance.now() >= until) return void (slice = setTimeout(think, REST_MS));
  }
  const answers = {
    ...ANSWERS,
    learn,
    prepare,
    /** @param {import("../engine/sight.js").Sight} sight */
    ponder(sight) {
      bot.start(sight);
      clearTimeout(slice);
      slice = setTimeout(think, REST_MS);
    },
    move: bot.move.bind(bot),
    stop: bot.stop.bind(bot),
  };
  return serve(answers, reply, () => (clearTimeout(slice), bot.stop()));
}
