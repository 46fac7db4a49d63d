import { focusedNear, h } from "../base/dom.js";
import { formatCount, formatTime, inLanguage, messages } from "../base/text.js";
import { commandFor } from "../controls/keyboard.js";
import { MODES, statsOf } from "../play/modes.js";
import { statNamed } from "../play/stats.js";
import { VIEW_TEXT } from "../view/text.js";
import { keyFor, keyName } from "../ui/command-text.js";
import { statList } from "../ui/sheet.js";
import { wayOut, wordsOf } from "../ui/text.js";
import { button, card, link, primary, withKey } from "../ui/widgets.js";
import { challengeButton } from "./challenge/send.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{ keys: () => import("../store/settings.js").Bindings, again: () => void, undo?: () => void }} Ways */

const RESULT_TEXT = messages({
  gameOver: ["Game over", "游戏结束"],
  unsaved: ["Not saved. Records can export it.", "未能保存，可在“纪录”中导出。"],
  details: ["Stats", "数据"],
  finished: ["Finished", "完成"],
  "block-out": ["There was no room for the next piece.", "新方块已无处可放。"],
  "lock-out": ["A piece locked above the rim.", "方块锁定在了场地上方。"],
  "out-of-pieces": ["The queue ran out.", "方块用完了。"],
  "push-out": ["Garbage pushed the stack over the top.", "垃圾行把方块顶出了场地。"],
});

/** @param {Table} table @returns {[label: string, value: string][]} */
function finalStats({ context, own: seat, mode, rules }) {
  const stats = statsOf(context, mode, rules);
  const t = wordsOf(context, VIEW_TEXT);
  const frame = seat.read();
  const kept = stats.filter(({ isPassing }) => !isPassing);
  // The time of an unfinished race says little.
  if (kept[0].name === "stopwatch" && frame.linesLeft > 0)
    kept.splice(0, 2, { ...statNamed("lines"), isLead: true }, kept[0]);
  return kept.map(({ name, label, read, format = formatCount }) => {
    if (name === "linesLeft" && frame.linesLeft === 0) return [t("lines"), String(frame.lines)];
    const value = name === "time" || name === "stopwatch" ? formatTime(frame.time) : format(read(frame));
    return [inLanguage(label, context.look.language), value];
  });
}

/** The ways to look back on a game. @param {import("../ui/types.js").Context} context @param {string} replay of one board, or both @param {boolean} canReview @param {string[]} [names] of both players */
export function lookingBack(context, replay, canReview, names) {
  const t = wordsOf(context);
  return [
    link(context, t("watch"), "replay", { replay, names, plays: true }),
    canReview && link(context, t("review"), "review", { replay, names }),
  ];
}

/** Asks for speed figures and advice, here and in every later game. @param {Table} table */
export function detailsButton(table) {
  const { context, mode, rules } = table;
  const { details } = context.settings.values;
  const toggle = () => {
    context.settings.change({ details: !details });
    table.refresh();
  };
  return (
    !MODES[mode].isAboutSpeed &&
    !rules.isApart &&
    button(wordsOf(context, RESULT_TEXT)("details"), toggle, { "aria-pressed": details })
  );
}

/**
 * Shows the result of a game on one board.
 * @param {Table} table
 * @param {Ways} ways
 * @param {() => { heading?: string, verdict: string, isBest?: boolean, more?: string, rank?: Child, nextStep?: Child, answers?: import("../engine/types.js").Standing }} judge in the present language. `answers` is the result that this game was a challenge to
 */
export function showResults(table, ways, judge) {
  const { context, own: seat, rules } = table;
  const t = wordsOf(context, RESULT_TEXT);
  const { end } = seat.game.state();
  const title = () => judge().heading ?? t(end === "goal" ? "finished" : "gameOver");
  const leave = () => context.navigate.back();
  context.announce([title(), ...finalStats(table).map((stat) => stat.join(" "))].join(". "));

  table.setPhase("over", (shown) => {
    context.database.problems.add(shown, () => table.screen.refresh());
    const keys = ways.keys();
    const { verdict, isBest, more, rank, nextStep, answers } = judge();
    const [[label, value], ...others] = finalStats(table);
    // Where Space is not the hard drop, it is the way out.
    const exit = commandFor(keys, "Space") === "pause" ? "Space" : "Escape";
    const breakdown = rules.breakdown?.(seat.game) ?? [];
    const undo = seat.read().canUndo && button(t("undo"), () => ways.undo?.());
    const out = withKey(button(wayOut(context), leave), keyName(context, exit));
    const node = card(
      title(),
      end && end !== "goal" && h("p", "about", t(end)),
      h("p", "headline", h("span", "label", label), h("strong", {}, value)),
      h("p", isBest ? "best new" : "best", verdict),
      context.database.problem && h("p", "detail", t("unsaved")),
      more && h("p", "about", more),
      rank,
      statList(others),
      breakdown.length > 0 && h("div", "breakdown", statList(breakdown)),
      h(
        "div",
        "menu",
        withKey(primary(t("again"), ways.again), keyFor(context, "restart", keys)),
        challengeButton(table, answers),
        h(
          "div",
          "tabs",
          undo,
          ...lookingBack(context, seat.game.replay(), rules.hasCoach),
          detailsButton(table),
        ),
        nextStep,
        out,
      ),
    );
    node.classList.add("results", "solo");

    /** @param {KeyboardEvent} event */
    function onKey({ code, repeat }) {
      const command = commandFor(keys, code);
      if (command === "undo") ways.undo?.();
      if (command === "restart" && !repeat) ways.again();
      if (code === "Space" && code === exit && !repeat && !focusedNear(node)?.matches("button"))
        if (!table.screen.isGuarded) leave();
      return command === "undo" || command === "restart";
    }
    return { node, focus: node.querySelector("div"), onKey, isGameKey: (code) => commandFor(keys, code) };
  });
}
