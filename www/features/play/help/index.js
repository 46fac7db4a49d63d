import { h } from "../../../base/dom.js";
import { inLanguage, messages } from "../../../base/text.js";
import { pointsOf } from "../../../engine/index.js";
import { allowsFlips } from "../../../play/modes.js";
import { RULE_SETS, bindingsOf, ruleSetNamed } from "../../../play/rule-sets.js";
import { sharedKeys } from "../../../play/shared-keys.js";
import { commandName, keyName } from "../../../ui/command-text.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { link } from "../../../ui/widgets.js";
import "./help.css";
import { touchGuide } from "./touch.js";

/** @import { Bindings, Command } from "../../../store/settings.js" */

const HELP_TEXT = messages({
  aim: [
    "Move and turn the falling pieces to fill whole rows. Full rows clear. The game ends when the stack reaches the top.",
    "移动、旋转下落的方块，填满一整行即可消除。方块堆到顶端时游戏结束。",
  ],
  lesson: ["Learn by playing (30 seconds)", "边玩边学（30 秒）"],
  touch: ["Touch", "触屏操作"],
  keys: ["Keys", "按键"],
  playerKeys: ["Player {0}’s keys", "{0} 号玩家的按键"],
  unbound: ["No key", "未绑定"],
  scores: ["{0} scores", "{0}规则计分"],
  lines: ["Lines", "消行数"],
});

/** The first two rule sets load with the page, which does without these words. @type {Record<string, import("../../../play/rule-sets.js").RuleSet["help"]>} */
const FIRST_HELP = {
  modern: {
    scores: [
      [["Clear", "普通消除"], "plain"],
      [["Mini T-spin", "Mini T-Spin"], "mini"],
      [["T-spin", "T-Spin"], "full"],
      [["Perfect clear, added", "全消加分"], "perfectClear"],
    ],
    notes: [
      [
        "All are multiplied by the level. Four lines or a T-spin clear, straight after another, is back-to-back and scores half as much again. Each step of a combo adds 50. Soft drop earns 1 a row, hard drop 2.",
        "以上分数均乘以等级。连续的消四或 T-Spin 消除为 B2B，得分 ×1.5。每次连击加 50 分。软降每格 1 分，硬降每格 2 分。",
      ],
    ],
  },
  classic: {
    scores: [[["Clear", "普通消除"], "classic"]],
    notes: [
      [
        "Pieces fall faster once the score passes 200, 500 and 800. Near the top, you can swap the falling piece with the next.",
        "分数超过 200、500、800 时下落会加快。方块还在顶部时，可以与下一个交换。",
      ],
    ],
  },
};

/** @type {import("../../../ui/types.js").Open} */
export function open(context, params, signal) {
  const t = wordsOf(context, HELP_TEXT);
  const rules = ruleSetNamed(params.rules);
  const actions = rules.actions.filter((action) => action !== "flip" || allowsFlips(context));
  /** @param {string} heading @param {...import("../../../base/dom.js").Child} children */
  const section = (heading, ...children) => h("section", {}, h("h3", {}, heading), ...children);

  /** @param {string} heading @param {Bindings} bindings */
  function keyList(heading, bindings) {
    const isLacking = (/** @type {any} */ command) =>
      RULE_SETS.modern.actions.includes(command)
        ? !actions.includes(command)
        : command === "hint" && !rules.hasCoach;
    const rows = Object.entries(bindings)
      .filter(([command]) => !isLacking(command))
      .map(([command, codes]) => {
        const keys = codes.map((code) => h("kbd", {}, keyName(context, code)));
        const name = commandName(context, /** @type {Command} */ (command), rules);
        return h("div", {}, h("dt", {}, name), h("dd", {}, codes.length === 0 && t("unbound"), ...keys));
      });
    return section(heading, h("dl", "key-list", ...rows));
  }

  /** @param {import("../../../play/rule-sets.js").RuleSet} whose */
  function scores({ name, help = FIRST_HELP[name] }) {
    const { scores = [], notes = [] } = help ?? {};
    const say = (/** @type {import("../../../base/text.js").Message} */ message) =>
      inLanguage(message, context.look.language);
    const counts = [0, 1, 2, 3, 4].filter((count) => scores.some(([, table]) => pointsOf(table)[count]));
    const head = h(
      "tr",
      {},
      ...[t("lines"), ...counts.map(String)].map((text) => h("th", { scope: "col" }, text)),
    );
    const rows = scores.map(([label, table]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, say(label)),
        ...counts.map((count) => h("td", {}, String(pointsOf(table)[count] || "–"))),
      ),
    );
    return section(
      t("scores", t(name)),
      rows.length > 0 && h("table", {}, head, ...rows),
      ...notes.map((note) => h("p", "about", say(note))),
    );
  }

  /** Classic's title opens this with R, which closes it too. @param {KeyboardEvent} event */
  function onKey({ code, repeat }) {
    const closes = rules.isApart && code === "KeyR" && !repeat;
    if (closes) context.navigate.back();
    return closes;
  }

  const screen = new Screen(context, signal, () => {
    const touch =
      context.devices.isTouch && section(t("touch"), ...touchGuide(context, { ...rules, actions }));
    const keys = params.players
      ? sharedKeys(context.settings.values).map((bindings, side) =>
          keyList(t("playerKeys", side + 1), bindings),
        )
      : [context.devices.hasKeys && keyList(t("keys"), bindingsOf(rules, "keys", context.settings.values))];
    const tables = (rules.help ? [rules] : [...new Set([rules, RULE_SETS.modern, RULE_SETS.classic])]).map(
      scores,
    );
    const columns = h("div", "help", h("div", {}, touch, ...keys), h("div", {}, ...tables));
    const lesson = h("div", {}, link(context, t("lesson"), "lesson", { rules: params.rules }));
    return { node: sheet(context, t("help"), h("p", {}, t("aim")), lesson, columns), onKey };
  });
  screen.rules = rules;
  return screen;
}
