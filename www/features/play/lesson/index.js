// Half a minute of play that asks for one move at a time.
import { fill, h } from "../../../base/dom.js";
import { later } from "../../../base/lifetime.js";
import { messages } from "../../../base/text.js";
import { Game } from "../../../engine/index.js";
import { Player } from "../../../game/player.js";
import { Table } from "../../../game/table.js";
import { howTo, markTaught } from "../../../game/teaching.js";
import { touchModule } from "../../../game/touch/on-demand.js";
import { RULE_SETS, ruleSetNamed } from "../../../play/rule-sets.js";
import { seatOf } from "../../../play/seat.js";
import { wordsOf } from "../../../ui/text.js";
import { button, card, primary } from "../../../ui/widgets.js";
import { POSITIONS, dueMove, fills, queueOf } from "./course.js";
import "./lesson.css";

/** Long enough to see the lines go. */
const VERDICT_MS = 1000;

const LESSON_TEXT = messages({
  move: ["Move the piece over the gap", "把方块移到缺口上方"],
  drop: ["Now drop it", "让它直接落到底"],
  hold: ["This won't fit. Swap it out for now", "这块放不下，先换出去，以后可以再换回来"],
  turn: ["Turn it upright", "把它转成竖的"],
  lower: ["Lower it all the way", "让它加速下降，直到底部"],
  good: ["Full rows disappear!", "填满的行会消除！"],
  miss: ["Not there. Try again", "没对上，再试一次"],
  skip: ["Skip", "跳过"],
  done: ["You're ready", "你学会了！"],
  repeat: ["Once more", "再练一遍"],
});

/** With `isFirst`, a game waits under it, and is told "taught". @type {import("../../../ui/types.js").Open} */
export function open(context, params, signal) {
  const t = wordsOf(context, LESSON_TEXT);
  const rules = ruleSetNamed(params.rules);
  // The page around an embed hears only of real games.
  const table = new Table({ ...context, emit() {} }, signal);
  const player = new Player(table, { needsNoLesson: true });
  const [ways, prompt] = [h("div"), h("p", { role: "status" })];
  let stage = 0;
  /** @type {ReturnType<typeof dueMove> | "good" | undefined} */
  let due;
  const isJudged = () => due === "good" || due === "miss";

  function leave() {
    // Whoever skips one lesson wants no other.
    markTaught(context, table.phase === "over" ? rules : RULE_SETS.modern);
    context.navigate.back(params.isFirst && "taught");
  }

  /** @param {number} next */
  function deal(next) {
    const position = POSITIONS[next];
    if (!position) return finish();
    const queue = queueOf(position, rules.scene.hold);
    const kind = rules.isApart ? { mode: "classic" } : { rules: rules.name };
    [stage, due] = [next, undefined];
    const wasPaused = table.phase === "paused";
    table.seat([
      seatOf(new Game({ ...kind, board: position.board, queue, previews: 1 }), table.stage, player.input),
    ]);
    if (!wasPaused) table.run(0);
  }

  function finish() {
    const again = () => ((table.phase = "still"), deal(0));
    const onward = () => primary(t(params.isFirst ? "play" : "back"), leave);
    table.loop.stop();
    markTaught(context, rules);
    table.setPhase("over", () => ({
      node: card(t("done"), onward(), button(t("repeat"), again)),
      back: leave,
    }));
  }

  /** @param {NonNullable<typeof due>} move */
  function ask(move) {
    due = move;
    prompt.dataset.move = move;
    const how = move !== "good" && move !== "miss" && howTo(context, rules, move);
    fill(prompt, h("strong", {}, t(move)), how);
    table.stage.advise([], how && move !== "hold" ? POSITIONS[stage].target : []);
  }

  /** @param {boolean} isGood */
  function judge(isGood) {
    ask(isGood ? "good" : "miss");
    later(signal, VERDICT_MS, () => deal(stage + Number(isGood)));
  }

  function switchButton() {
    const touch = context.devices.usesButtons ? "gestures" : "buttons";
    const change = () => {
      context.settings.change({ touch });
      table.loop.stop();
      table.run(0);
    };
    return button(wordsOf(context, touchModule()?.TOUCH_TEXT)(touch), change);
  }

  table.area.prepend(h("div", "lesson tools", prompt, ways));
  table.attach({
    arrange(layout) {
      layout.stats = [];
      layout.scene = { callouts: false };
      fill(ways, button(t("skip"), leave), context.devices.isTouch && switchButton());
      if (due) ask(due);
    },
    onEvent: (event) => event.type === "lock" && !isJudged() && judge(fills(POSITIONS[stage], event.cells)),
    onFrame(frame) {
      const move = isJudged() || !frame.current ? due : dueMove(POSITIONS[stage], frame);
      if (move && move !== due) move === "miss" ? judge(false) : ask(move);
    },
    onPause() {
      const resume = () => table.run(0);
      const menu = () =>
        card(
          t("help"),
          primary(t("resume"), resume),
          button(t("skip"), leave),
          button(t("back"), () => context.navigate.back()),
        );
      table.setPhase("paused", () => ({ node: menu(), back: resume }));
    },
  });
  table.onFirstShow(() => deal(0));
  return table;
}
