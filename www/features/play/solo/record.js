import { measureOf, optionsOfGame } from "../../../engine/index.js";
import { remember } from "../../../play/history.js";

/** Enters a finished game in the records. @param {import("../../../game/table.js").Table} table @returns {import("./result.js").Verdict} */
export function record({ context, own: { game } }) {
  const [state, date] = [game.state(), Date.now()];
  const measure = measureOf(state.mode);
  const { key, results } = context.records.list(optionsOfGame(game));
  const { eligible, isBest } = context.records.submit(game, date);
  remember(context, state, game.replay(), { date, key: eligible ? key : undefined });
  const former = measure && results.at(0)?.[measure];
  return { isRanked: eligible, isBest: isBest && (measure !== "lines" || state.lines > 0), former };
}
