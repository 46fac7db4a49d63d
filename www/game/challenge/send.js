// The button that sends a result to a friend.
import { messages } from "../../base/text.js";
import { measureOf, standingOf } from "../../engine/index.js";
import { compare } from "../../engine/training.js";
import { copyBox } from "../../ui/copy-box.js";
import { siteOf } from "../../ui/site.js";
import { wordsOf } from "../../ui/text.js";
import { button, card, link } from "../../ui/widgets.js";
import { paramsOf, termsOf } from "./link.js";
import { headlineOf, resultName } from "./words.js";

const SEND_TEXT = messages({
  challenge: ["Challenge a friend", "挑战好友"],
  answer: ["Send your answer", "把成绩发回去"],
  dare: ["{0}. Beat it?", "{0}。敢来比比吗？"],
  better: ["{0} beats your {1}. Your turn?", "{0}，赢了你的 {1}。轮到你了！"],
  worse: ["{0}. Your {1} still stands.", "{0}，没能赢过你的 {1}。"],
  level: ["{0}, the same as you. Again?", "{0}，和你打平。再来？"],
  copied: ["Copied. Paste it in your chat.", "已复制，粘贴到聊天里发给好友吧。"],
  paste: ["Paste this in your chat", "把这段文字发给好友"],
});

/** @param {import("../../ui/types.js").Context} context @param {import("./link.js").Challenge} challenge */
function lineOf(context, challenge) {
  const { beat, answers } = challenge;
  const t = wordsOf(context, SEND_TEXT);
  if (!answers) return t("dare", headlineOf(context, challenge));
  const outcome = /** @type {const} */ (["worse", "level", "better"])[compare(beat, answers) + 1];
  return t(outcome, headlineOf(context, challenge), resultName(context, answers));
}

/** @param {import("../table.js").Table} table @param {import("./link.js").Challenge} challenge */
async function send({ context, screen }, challenge) {
  const t = wordsOf(context, SEND_TEXT);
  const text = lineOf(context, challenge);
  const url = `${siteOf(context.page)}#/challenge?${new URLSearchParams(paramsOf(challenge))}`;
  const whole = `${text} ${url}`;
  if (context.devices.isTouch && navigator.share) {
    const refusal = await navigator.share({ text, url }).catch((error) => error);
    // The player closed the sheet, or it is still open from the last tap.
    if (!refusal || refusal.name === "AbortError" || refusal.name === "InvalidStateError") return;
  }
  try {
    await navigator.clipboard.writeText(whole);
    context.notify(t("copied"));
  } catch {
    const back = () => screen.ask();
    screen.ask(() => ({
      node: card(
        t(challenge.answers ? "answer" : "challenge"),
        copyBox(context, t("paste"), whole, 5),
        button(t("back"), back),
      ),
      back,
    }));
  }
}

/** A game that has no result to beat is shared as its replay. @param {import("../table.js").Table} table @param {import("../../engine/types.js").Standing} [answers] */
export function challengeButton(table, answers) {
  const { context } = table;
  const { game } = table.own;
  const t = wordsOf(context, SEND_TEXT);
  if (!measureOf(game.state().mode)) return link(context, t("share"), "share", { replay: game.replay() });
  const challenge = { options: termsOf(game), beat: standingOf(game), answers };
  return button(t(answers ? "answer" : "challenge"), () => send(table, challenge), { class: "challenge" });
}
