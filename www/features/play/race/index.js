// A game on a replay's pieces, with the replay running beside it.
import { messages } from "../../../base/text.js";
import { Game, optionsOfReplay, resumeGame, seek, standingOf, watchGame } from "../../../engine/index.js";
import { replaysIn } from "../../../engine/pasted.js";
import { compare, load } from "../../../engine/training.js";
import { Flow } from "../../../game/flow.js";
import { Player } from "../../../game/player.js";
import { showResults } from "../../../game/results.js";
import { Rivals } from "../../../game/rivals.js";
import { Table } from "../../../game/table.js";
import { remember } from "../../../play/history.js";
import { seatOf } from "../../../play/seat.js";
import { describeStanding, wordsOf } from "../../../ui/text.js";

const RACE_TEXT = messages({
  won: ["You won the race", "你赢了"],
  lost: ["The replay wins", "你输给了回放"],
  tie: ["A tie", "平局"],
  theirs: ["The replay: {0}", "回放成绩：{0}"],
});

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, params, signal) {
  await load();
  signal.throwIfAborted();
  const t = wordsOf(context, RACE_TEXT);
  const [replay] = replaysIn(params.replay ?? "");
  const table = new Table(context, signal);
  const player = new Player(table);
  const rivals = new Rivals(table, {
    nameOf: () => t("watch"),
    statsOf: ({ stats }) => stats.filter(({ minor }) => !minor),
  });
  /** @type {Flow} */
  const flow = new Flow(table, player, {
    name: "race",
    params: { ...params, replay },
    deal(position) {
      const theirs = watchGame(replay);
      const mine = position ? resumeGame(position.replay) : new Game(optionsOfReplay(theirs));
      seek(theirs, mine.state().time);
      table.seat([seatOf(mine, table.stage, player.input), seatOf(theirs, rivals.stageOf(1))]);
    },
    progress: () => ({ kind: "race" }),
    conclude() {
      const { game } = table.own;
      flow.autosave.finish((isFirst) => void (isFirst && remember(context, game.state(), game.replay())));
    },
    showEnd() {
      const ending = resumeGame(replay);
      const theirs = standingOf(ending);
      const outcome = compare(standingOf(table.own.game), theirs);
      ending.free();
      showResults(table, { keys: () => player.keys, again: () => flow.restart() }, () => ({
        heading: t(outcome > 0 ? "won" : outcome < 0 ? "lost" : "tie"),
        verdict: t("theirs", describeStanding(context, theirs)),
        answers: theirs,
      }));
    },
  });
  return flow.open();
}
