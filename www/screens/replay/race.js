import { translator } from "../../base/text.js";
import { MODES, handlingOf, modeOf } from "../../play/modes.js";
import { describeResult } from "../result-text.js";
import { Rival } from "../rival.js";
import { REPLAY_TEXT } from "./text.js";

/** @typedef {import("../../engine/types.js").State} State */

/** Higher is better. @param {State} state */
function standing(state) {
  const { rank } = MODES[state.mode];
  if (rank !== "time") return [rank === "lines" ? state.lines : state.score, 0];
  return state.end === "goal" ? [Infinity, -state.time] : [state.lines, 0];
}

/** A game on a replay's pieces, with the replay running beside it. @param {import("../app.js").App} app @param {string} replay @returns {import("../types.js").Activity} */
export function race(app, replay) {
  const { engine } = app;
  const theirs = engine.Game.fromReplay(replay);
  const { result } = engine.timeline(theirs);
  const t = () => translator(REPLAY_TEXT, app.language);
  /** @type {Rival} */
  let rival;
  return {
    mode: result.mode,
    open() {
      rival = new Rival(app);
      app.launchAfresh();
    },
    newGame() {
      engine.seek(theirs, 0);
      return new engine.Game({
        ...engine.optionsOfReplay(theirs),
        handling: handlingOf(app.settings.values),
      });
    },
    dress() {
      app.match?.dress();
      rival.show(theirs, t()("replay"), MODES[modeOf(result)].figures);
    },
    onFrame(frame) {
      theirs.tick(frame.time);
      rival.draw(theirs);
    },
    heading() {
      const [mine, other] = [app.match?.play.game.state() ?? result, result].map(standing);
      return t()((mine[0] === other[0] ? mine[1] > other[1] : mine[0] > other[0]) ? "won" : "lost");
    },
    verdict: () => t()("theirs", describeResult(app, result.mode, result)),
    leave: () => app.watch(replay),
    dispose() {
      rival.dispose();
      theirs.free();
    },
  };
}
