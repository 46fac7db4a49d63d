import { statNamed } from "../stats.js";
import { framed } from "./framed.js";

/** Eight dots square, with a stepped notch of light and a row of shade. @type {import("../../view/skins.js").Skin} */
function dotted(pen, size, colour) {
  const at = (/** @type {number} */ dots) => Math.round((dots * size) / 8);
  /** @param {string} fill @param {number[]} box in dots */
  const paint = (fill, [left, top, right, bottom]) => {
    pen.fillStyle = fill;
    pen.fillRect(at(left), at(top), at(right) - at(left), at(bottom) - at(top));
  };
  paint(colour, [0, 0, 7, 7]);
  paint("#0005", [0, 6, 7, 7]);
  paint("#0004", [2, 2, 5, 4]);
  paint("#fff7", [2, 4, 5, 5]);
}

/** @type {import("../stats.js").Stat[]} */
const DETAILS = [
  {
    name: "fourLineRate",
    label: ["Fours", "消四率"],
    read: ({ lines, linesByFour }) => Math.round((100 * linesByFour) / Math.max(1, lines)),
    format: (share) => `${share}%`,
  },
  { name: "drought", label: ["Drought", "缺 I"], read: ({ drought }) => drought, isPassing: true },
];

export const RETRO = framed({
  name: "retro",
  look: "tube",
  skin: dotted,
  about: ["The game you remember, with rules like the NES.", "小时候玩的那种，规则类似红白机。"],
  choices: ["retroLevel"],
  options: ({ retroLevel }) => ({ level: retroLevel }),
  stats: (_, isDetailed) => [
    statNamed("score"),
    statNamed("lines"),
    statNamed("level"),
    ...(isDetailed ? DETAILS : []),
  ],
  help: {
    scores: [[["Clear", "消除"], "retro"]],
    notes: [
      [
        "Scores are multiplied by the level plus one. The game is endless, and pieces fall faster up to level 29.",
        "分数乘以（等级 + 1）。游戏没有终点，下落速度一直加快到 29 级。",
      ],
      [
        "Soft drop earns a point for each row, if you hold it until the piece locks.",
        "按住软降直到方块锁定，每下降一格得 1 分。",
      ],
      [
        "Turns never kick, and a piece locks as soon as it cannot fall. Hold a direction between pieces to keep its charge. Press soft drop afresh for each piece.",
        "旋转没有踢墙，方块无法下落时立即锁定。在两个方块之间按住方向可以保留蓄力。每个方块都要重新按软降。",
      ],
      [
        "Fours is the share of lines that went four at once. Drought counts the pieces since the last I.",
        "消四率是以消四方式消除的行数占比。“缺 I”是距离上一个 I 的方块数。",
      ],
    ],
  },
});
