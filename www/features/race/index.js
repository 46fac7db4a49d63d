// A game on a replay's pieces, with the replay running beside it.
import { messages } from "../../base/text.js";
import { Game, compare, optionsOfReplay, resumeGame, seek, standingOf } from "../../engine/index.js";
import { replaysIn } from "../../engine/pasted.js";
import { remember } from "../../play/history.js";
import { sceneOf } from "../../play/modes.js";
import { Seat } from "../../play/seat.js";
import { showResults } from "../../ui/game/results.js";
import { Rival } from "../../ui/game/rival.js";
import { Sitting } from "../../ui/game/sitting.js";
import { describeStanding, wordsOf } from "../../ui/text.js";

const RACE_TEXT = messages({
  won: ["You won the race", "你赢了"],
  lost: ["The replay wins", "你输给了回放"],
  tie: ["A tie", "平局"],
  theirs: ["The replay: {0}", "回放成绩：{0}"],
});

class Race extends Sitting {
  replay = "";
  #rival = new Rival(this);
  #t = wordsOf(this.context, RACE_TEXT);

  /** @param {import("../../ui/game/sitting.js").Position} [position] */
  deal(position) {
    const theirs = Game.fromReplay(this.replay);
    const mine = position ? resumeGame(position.replay) : new Game(optionsOfReplay(theirs));
    seek(theirs, mine.state().time);
    return [new Seat(mine, this.stage, this.hands), new Seat(theirs, this.#rival.stage)];
  }

  get progress() {
    return { ...super.progress, kind: "race" };
  }

  dress() {
    super.dress();
    const [, theirs] = this.play.seats;
    this.#rival.show(
      theirs,
      sceneOf(
        this.context,
        this.rules,
        theirs.read(),
        this.figures.filter(({ minor }) => !minor),
      ),
      this.#t("watch"),
    );
  }

  conclude() {
    const { game } = this.seat;
    this.keeper.finish((isFirst) => void (isFirst && remember(this.context, game.state(), game.replay())));
  }

  showEnd() {
    const t = this.#t;
    const ending = resumeGame(this.replay);
    const [outcome, theirs] = [compare(this.seat.game, ending), standingOf(ending)];
    ending.free();
    showResults(this, () => ({
      heading: t(outcome > 0 ? "won" : outcome < 0 ? "lost" : "tie"),
      verdict: t("theirs", describeStanding(this.context, theirs)),
    }));
  }
}

/** @type {import("../../ui/types.js").Open} */
export function open(context, params, signal) {
  const [replay] = replaysIn(params.replay ?? "");
  return Object.assign(new Race(context, signal), { replay }).open("race", { ...params, replay });
}
