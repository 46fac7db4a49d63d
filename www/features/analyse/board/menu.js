// What else can be done with a replay.
import { h } from "../../../base/dom.js";
import { branch } from "../../../engine/index.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { button, card, link, primary } from "../../../ui/widgets.js";
import { positionOf } from "../../../view/position.js";
import { retryOf } from "../../../game/moments.js";

/** A versus game goes on against the same attacks, and any other in practice. @param {import("./index.js").ReplayBoard} board */
function playOnLink({ t, table: { context, own, mode }, playback }) {
  if (mode === "versus")
    return link(context, t("fromHere"), "retry", () =>
      retryOf([{ replay: playback.replays[0], index: own.game.state().pieces, task: "survive" }]),
    );
  return link(context, t("fromHere"), "play", () => {
    const practice = branch(own.game);
    const from = practice.replay();
    practice.free();
    return { from, countdown: COUNTDOWN_MS };
  });
}

/** @param {import("./index.js").ReplayBoard} board @param {boolean} isWelcome whether a link has just been opened @returns {import("../../../ui/screen.js").Menu} */
export function menuOf(board, isWelcome) {
  const { t, table, playback } = board;
  const { context, rules, own } = table;
  const replay = playback.replays.join("~");
  const isPair = playback.replays.length > 1;
  const canRace = !isPair && table.mode !== "practice";
  const hasPosition = rules.hasCoach && !own.game.state().over;
  const back = () => (table.screen.show(), board.refresh());
  const drill = () => ({ position: positionOf(own), rules: rules.bindsAs && rules.name });
  const review = () => (back(), board.analyse(true));
  // One takes the other's place, so nothing moves under the finger when the coach arrives.
  const coaching = board.coaching
    ? primary(t("report"), () => (back(), board.coaching?.showReport()))
    : rules.hasCoach && primary(t("review"), review);
  const first = [
    isWelcome ? primary(t("watchIt"), () => playback.play()) : coaching,
    canRace && link(context, t("raceIt"), "race", { replay, countdown: COUNTDOWN_MS }),
    isWelcome && rules.hasCoach && button(t("review"), review),
  ];
  const rest = [
    isPair && button(t("otherBoard", board.names[1]), () => board.swap()),
    hasPosition && playOnLink(board),
    hasPosition && link(context, t("drillIt"), "maker", drill),
    link(context, t("shareIt"), "share", { replay, time: playback.time }),
    button(t("back"), back),
  ];
  const choices = h("div", "menu", ...first, ...(isWelcome ? [] : rest));
  return {
    node: card(board.summary, isWelcome && canRace && h("p", "about", t("raceAbout")), choices),
    back,
  };
}
