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
  invited: ["Can you beat it?", "你能超过吗？"],
  samePieces: [
    "A friend got this in {0}. You get the same pieces.",
    "这是好友在{0}中的成绩。你会拿到完全相同的方块。",
  ],
  answered: ["Your friend has answered", "好友应战了"],
  better: ["That beats {0} in {1}.", "在{1}中超过了 {0}。"],
  worse: ["{0} in {1} still stands.", "在{1}中没能超过 {0}。"],
  level: ["That ties with {0} in {1}.", "在{1}中与 {0} 打平。"],
  toBeat: ["To beat", "目标"],
  won: ["You beat it!", "挑战成功！"],
  lost: ["Not this time", "这次没超过"],
  tie: ["A tie", "平局"],
  theirs: ["Your friend: {0}", "好友的成绩：{0}"],
});

/** @param {Table} table @param {import("../../../game/challenge/link.js").Challenge} challenge @param {() => void} play */
function invitation({ context }, { options, beat, answers }, play) {
  const t = wordsOf(context, CHALLENGE_TEXT);
  const name = gameName(context, options);
  const outcome = answers && /** @type {const} */ (["worse", "level", "better"])[compare(beat, answers) + 1];
  const node = card(
    t(answers ? "answered" : "invited"),
    h("p", "headline", h("strong", {}, resultName(context, beat))),
    h("p", "about", outcome ? t(outcome, resultName(context, answers), name) : t("samePieces", name)),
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
  const { options, beat } = challenge;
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
    progress: () => ({ kind: "race" }),
    welcome: (play) => invitation(table, challenge, play),
    conclude: () => flow.autosave.finish((isFirst) => void (isFirst && record(table))),
    showEnd() {
      const outcome = compare(standingOf(table.own.game), beat);
      showResults(table, { keys: () => player.keys, again: () => flow.restart() }, () => ({
        heading: t(outcome > 0 ? "won" : outcome < 0 ? "lost" : "tie"),
        verdict: t("theirs", resultName(context, beat)),
        answers: beat,
      }));
      if (outcome > 0 && context.settings.values.effects) throwConfetti(table.node);
    },
  });
  return flow.open();
}
