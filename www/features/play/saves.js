// How saved games are put to the player.
import { formatCount, formatTime } from "../../base/text.js";
import { isLoaded, resumeGame, rulesFor } from "../../engine/index.js";
import { dateOf, isMode, modeOf, today } from "../../play/modes.js";
import { wordsOf } from "../../ui/text.js";

/** @import { Saved } from "../../store/saved-games.js" */
/** @import { Context } from "../../ui/types.js" */

/** Its mode, or what else it is. @param {Context} context @param {Saved} saved */
export function kindOf(context, saved) {
  const { kind, route } = saved;
  const t = wordsOf(context);
  const rules = rulesFor("marathon").find((name) => name !== "modern" && name === route.params.rules);
  if (kind === "marathon" && (rules === "retro" || rules === "master")) return t(rules);
  const name = t(
    isMode(kind) || kind === "race" || kind === "friendsChallenge" || kind === "puzzle" || kind === "drill"
      ? kind
      : "unknownMode",
  );
  return [rules && t(rules), name, kind === "daily" && dateOf(dayOf(context, saved))]
    .filter(Boolean)
    .join(" ");
}

/** Of a daily. Until the engine has come, the day that it was last played. @param {Context} context @param {Saved} saved */
export const dayOf = (context, saved) =>
  inspect(context, saved, (game) => game.state().daily) ?? today(saved.savedAt);

/** Looks at a saved game, or sets it aside if it no longer reads. @template Seen @param {Context} context @param {Saved} saved @param {(game: import("../../engine/index.js").Game) => Seen} look */
export function inspect({ games }, saved, look) {
  if (!isLoaded()) return undefined;
  let game;
  try {
    game = resumeGame(saved.replay);
  } catch {
    return void games.setAside(saved.id);
  }
  const seen = look(game);
  game.free();
  return seen;
}

/** Older builds did not write down a saved game's mode. @param {Context} context */
export function nameSavedGames(context) {
  for (const saved of context.games.list().filter(({ kind }) => !kind)) {
    inspect(context, saved, (game) =>
      context.games.amend(saved.id, { kind: modeOf(game.state()), savedAt: Date.now() }),
    );
  }
}

/** How far it has got. @param {Context} context @param {Saved} saved */
export function describeSaved(context, saved) {
  const t = wordsOf(context);
  if (Array.isArray(saved.more?.wins)) return saved.more.wins.join(" – ");
  return inspect(context, saved, (game) => {
    const { score, lines, time } = game.state();
    return [
      t("nPoints", formatCount(score)),
      t(lines === 1 ? "oneLine" : "nLines", lines),
      formatTime(time, 0),
    ].join(" · ");
  });
}

/** @param {Context} context @param {Saved} saved */
export const continueSaved = ({ navigate }, { id, route }) =>
  navigate.go(route.name, { ...route.params, saved: { id } });
