// One moment of a finished game, played again. See docs/coach.md.
import { startCoach } from "../../workers/coach.js";
import { Game, timeline } from "../../engine/index.js";
import { load } from "../../engine/training.js";
import { Retry } from "./retry.js";

/** @type {import("../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const game = Game.fromReplay(params.replay ?? "");
  const [replay, { end }] = [game.replay(), timeline(game)];
  game.free();
  const index = Number(params.piece ?? 1) - 1;
  const ask = startCoach(signal);
  const [{ turns }] = await Promise.all([ask("account", { replay }), load()]);
  if (!turns[index]) throw Object.assign(new Error(`#/retry?piece=${params.piece}`), { code: "no-screen" });
  const [cut, verdict] = await Promise.all([ask("cut", { replay, index }), ask("review", { replay, index })]);
  const task = params.task === "quicker" || params.task === "survive" ? params.task : "better";
  const moment = {
    ...turns[index],
    presses: turns[index].presses - (turns[index - 1]?.presses ?? 0),
    replay,
    index,
    task,
    verdict,
    end,
    opening: cut.replay ?? "",
    attacks: task === "survive" ? cut.attacks : [],
  };
  return new Retry(context, signal, ask, moment, params).open("retry", params);
}
