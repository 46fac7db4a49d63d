import { RULE_SETS } from "../rule-sets.js";

/** A cut stone: four facets about a flat face. @type {import("../../view/skins.js").Skin} */
function gem(pen, size, colour) {
  const side = size - Math.max(1, Math.round(size * 0.05));
  pen.scale(side / 10, side / 10);
  for (const [fill, path] of [
    [colour, "M1 0h8l1 1v8l-1 1H1L0 9V1z"],
    ["#fff6", "M1 0h8L7.5 2.5h-5L0 1z"],
    ["#fff2", "M0 1l2.5 1.5v5L0 9z"],
    ["#0002", "M9 0l1 1v8L7.5 7.5v-5z"],
    ["#0004", "M0 9l2.5-1.5h5L10 9l-1 1H1z"],
  ]) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
  }
}

/** @type {import("../stats.js").Stat[]} */
const OWN = [
  { name: "chain", label: ["Chain", "B2B 链"], read: ({ chain }) => chain, isPassing: true },
  { name: "surge", label: ["Surge", "蓄力"], read: ({ stored }) => stored, isPassing: true },
];

/** @type {import("../rule-sets.js").RuleSet} */
export const ALL_SPIN = {
  ...RULE_SETS.modern,
  name: "all-spin",
  bindsAs: "modern",
  skin: gem,
  stats: (usual) => [...usual.filter(({ minor }) => !minor), ...OWN, ...usual.filter(({ minor }) => minor)],
  help: {
    scores: [
      [["Clear", "普通消除"], "plain"],
      [["Mini, of any piece", "任意方块的 Mini"], "allSpinMini"],
      [["T-spin", "T-Spin"], "full"],
      [["Perfect clear, added", "全消加分"], "perfectClear"],
    ],
    notes: [
      [
        "Any piece that turns into a place where it cannot move is a mini spin.",
        "任何方块旋转后卡住、无法移动，都算作 Mini 旋转。",
      ],
      [
        "Four lines, spins and perfect clears grow the chain, and each after the first sends a line more. From a chain of 5, a plain clear breaks it and releases the surge: one line less than the chain.",
        "消四、旋转消除和全消会延长 B2B 链，从第二次起每次多送一行。链长达到 5 之后，普通消除会中断它并释放蓄力：行数为链长减一。",
      ],
      [
        "Each step of a combo adds a quarter to the attack. Four lines or a spin through garbage sends one more, and a perfect clear five.",
        "每多一次连击，攻击增加四分之一。消四或旋转消掉垃圾行时多送一行，全消多送五行。",
      ],
    ],
  },
};
