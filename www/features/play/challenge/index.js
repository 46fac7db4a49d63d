// A game on a friend's pieces, with their result to beat.
import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { Game, resumeGame, standingOf } from "../../../engine/index.js";
import { compare, load } from "../../../engine/training.js";
import { challengeIn } from "../../../game/challenge/link.js";
import { gameName, resultName } from "../../../game/challenge/words.js";
import { Flow } from "../../../game/flow.js";
import { Player } from "../../../game/player.js";
import { showResults } from "../../../game/results.js";
import { Table } from "../../../game/table.js";
import { seatOf } from "../../../play/seat.js";
import { describeStanding, wayOut, wordsOf } from "../../../ui/text.js";
import { button, card, primary, withKey } from "../../../ui/widgets.js";
import { throwConfetti } from "../solo/confetti.js";
import { record } from "../solo/record.js";
import "../solo/result.css";

const CHALLENGE_TEXT = messages({
  invited: ["Can you beat it?", "你能赢过好友吗？"],
  samePieces: [
    "A friend got this in {0}. You get the same pieces.",
    "好友的成绩（{0}）。你会拿到完全相同的方块。",
  ],
  scoreAim: [" The higher score wins.", "分数高者胜。"],
  timeAim: [" The faster to finish wins.", "消完所有行，用时短者胜。"],
  linesAim: [" Whoever clears more lines wins.", "消行多者胜。"],
  betterAnswer: ["Your friend is ahead", "好友领先了"],
  worseAnswer: ["You are still ahead", "你仍然领先"],
  levelAnswer: ["A tie", "平局"],
  against: ["Your friend's answer to your {0} in {1}.", "这是好友的成绩，你的是 {0}（{1}）。"],
  unranked: ["A challenge sets no record.", "好友挑战不计入纪录。"],
  toBeat: ["To beat", "目标"],
  won: ["You beat it!", "挑战成功！"],
  lost: ["Not this time", "这次没赢"],
  tie: ["A tie", "平局"],
  theirs: ["To beat: {0}", "目标：{0}"],
});

/** @param {Table} table @param {import("../../../game/challenge/link.js").Challenge} challenge @param {() => void} play */
function invitation({ context }, { options, beat, answers }, play) {
  const t = wordsOf(context, CHALLENGE_TEXT);
  const name = gameName(context, options);
  const outcome = answers && /** @type {const} */ (["worse", "level", "better"])[compare(beat, answers) + 1];
  const node = card(
    t(outcome ? `${outcome}Answer` : "invited"),
    h("p", "headline", h("strong", {}, resultName(context, beat))),
    h(
      "p",
      "about",
      outcome
        ? t("against", resultName(context, answers), name)
        : t("samePieces", name) + t(`${beat.measure}Aim`),
    ),
    h(
      "div",
      "menu",
      withKey(primary(t("play"), play), "Enter"),
      button(wayOut(context), () => context.navigate.back()),
    ),
  );
  return { node };
}

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const challenge = challengeIn(params);
  await load();
  signal.throwIfAborted();
  const { options, answers } = challenge;
  // An answer that fell short leaves the first result to be beaten.
  const beat = answers && compare(answers, challenge.beat) > 0 ? answers : challenge.beat;
  const t = wordsOf(context, CHALLENGE_TEXT);
  const table = new Table(context, signal);
  const player = new Player(table);
  const toBeat = {
    name: "toBeat",
    label: CHALLENGE_TEXT.toBeat,
    read: () => beat.value,
    format: () => describeStanding(context, beat),
  };
  table.attach({ arrange: ({ stats }) => stats.splice(1, 0, toBeat) });

  /** @type {Flow} */
  const flow = new Flow(table, player, {
    name: "challenge",
    params,
    deal: (position) =>
      table.seat([
        seatOf(position ? resumeGame(position.replay) : new Game(options), table.stage, player.input),
      ]),
    progress: () => ({ kind: "friendsChallenge" }),
    welcome: (play) => invitation(table, challenge, play),
    conclude: () => flow.autosave.finish((isFirst) => void (isFirst && record(table))),
    showEnd() {
      const outcome = compare(standingOf(table.own.game), beat);
      showResults(table, { keys: () => player.keys, again: () => flow.restart() }, () => ({
        heading: t(outcome > 0 ? "won" : outcome < 0 ? "lost" : "tie"),
        verdict: t("theirs", resultName(context, beat)),
        more: options.daily === undefined ? t("unranked") : "",
        answers: challenge.beat,
      }));
      if (outcome > 0 && context.settings.values.effects) throwConfetti(table.node);
    },
  });
  return flow.open();
}
