import { h } from "../base/dom.js";
import { messages, translator } from "../base/text.js";
import { layoutLabels } from "../controls/key-labels.js";
import { commandName, keyName } from "./command-text.js";
import { TOUCH_TEXT, touchGuide } from "./lesson.js";
import { sheet } from "./widgets.js";

export { default as styles } from "./help.css";

const HELP_TEXT = messages({
  aim: [
    "Move and turn the falling pieces to fill whole rows. Full rows clear. The game ends when the stack reaches the top.",
    "移动、旋转下落的方块，填满一整行即可消除。方块堆到顶端时游戏结束。",
  ],
  keys: ["Keys", "按键"],
  unbound: ["No key", "未绑定"],
  modernScores: ["Modern scores", "现代规则计分"],
  classicScores: ["Classic scores", "经典规则计分"],
  lines: ["Lines", "消行数"],
  plain: ["Clear", "普通消除"],
  mini: ["Mini T-spin", "Mini T-Spin"],
  full: ["T-spin", "T-Spin"],
  perfectClear: ["Perfect clear, added", "全消加分"],
  modernNotes: [
    "All are multiplied by the level. Four lines or a T-spin clear, straight after another, is back-to-back and scores half as much again. Each step of a combo adds 50. Soft drop earns 1 a row, hard drop 2.",
    "以上分数均乘以等级。连续的消四或 T-Spin 消除为 B2B，得分 ×1.5。每次连击加 50 分。软降每格 1 分，硬降每格 2 分。",
  ],
  classicNotes: [
    "Pieces fall faster once the score passes 200, 500 and 800. Near the top, you can swap the falling piece with the next.",
    "分数超过 200、500、800 时下落会加快。方块还在顶部时，可以与下一个交换。",
  ],
});

const layout = layoutLabels();

/** @param {import("./app.js").App} app @returns {import("./stack.js").Builder} */
export default (app) => () => {
  const t = translator(HELP_TEXT, app.language);
  const classic = app.mode === "classic";

  const keyRows = Object.entries(app.keys).map(([command, codes]) => {
    const keys = h("dd", {}, codes.length === 0 && t("unbound"));
    layout.then((labels) => keys.append(...codes.map((code) => h("kbd", {}, keyName(app, code, labels)))));
    const name = commandName(app, /** @type {import("../store/settings.js").Command} */ (command), classic);
    return h("div", {}, h("dt", {}, name), keys);
  });

  /** @param {string} heading @param {[string, number[]][]} rows @param {string} notes */
  const scores = (heading, rows, notes) => {
    const counts = [0, 1, 2, 3, 4].filter((count) => rows.some(([, points]) => points[count]));
    const row = (/** @type {[string, number[]]} */ [name, points]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, name),
        ...counts.map((count) => h("td", {}, String(points[count] || "–"))),
      );
    const head = h(
      "tr",
      {},
      ...[t("lines"), ...counts.map(String)].map((text) => h("th", { scope: "col" }, text)),
    );
    return h(
      "section",
      {},
      h("h3", {}, heading),
      h("table", {}, head, ...rows.map(row)),
      h("p", "about", notes),
    );
  };
  const tables = [];
  if (app.isLoaded) {
    const points = app.engine.scoreTables();
    const kinds = /** @type {const} */ (["plain", "mini", "full", "perfectClear"]);
    tables.push(
      scores(
        t("modernScores"),
        kinds.map((kind) => [t(kind), points[kind]]),
        t("modernNotes"),
      ),
      scores(t("classicScores"), [[t("plain"), points.classic]], t("classicNotes")),
    );
  }

  const touch =
    app.controls.isTouch &&
    h("section", {}, h("h3", {}, translator(TOUCH_TEXT, app.language)("touch")), touchGuide(app));
  const node = sheet(
    app,
    app.t("help"),
    h("p", {}, t("aim")),
    h(
      "div",
      "help",
      h("div", {}, touch, h("section", {}, h("h3", {}, t("keys")), h("dl", "key-list", ...keyRows))),
      h("div", {}, ...(classic ? tables.reverse() : tables)),
    ),
  );
  return {
    node,
    onKey(event) {
      if (!classic || event.code !== "KeyR" || event.repeat) return false;
      app.screens.pop();
      return true;
    },
  };
};
