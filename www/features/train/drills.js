// Drills as data: the ones that come with the game, and any drill as the text of a link. See docs/drills.md.
import { OPENER_BOOK } from "../../engine/tables.js";
import { lookup } from "../../base/lookup.js";
import { notInRange, notOneOf } from "../../engine/errors.js";
import { OPENER_TEXT } from "../../ui/opener-text.js";

/** @typedef {import("../../base/text.js").Message} Message */
/** @typedef {Partial<Record<(typeof TERMS)[number], string>>} Drill */

const TERMS = /** @type {const} */ ([
  "id",
  "name",
  "board",
  "mirror",
  "generator",
  "level",
  "queue",
  "hold",
  "goal",
  "flips",
  "rules",
  "fair",
  "gravity",
  "attack",
  "burst",
  "messiness",
]);

/** The least and the most of each. */
export const DIALS = { gravity: [0, 15], attack: [0, 200], burst: [1, 12], messiness: [0, 100] };

/** Each opener's first bag, its branches, and the chance that one fits. @type {Record<string, { name: Message, board: string, chance: number, clearChance: number, branches: readonly { signs: readonly string[], chance: number }[] }>} */
export const OPENERS = Object.fromEntries(
  Object.entries(OPENER_TEXT).map(([id, name]) => [id, { name, ...Reflect.get(OPENER_BOOK, id) }]),
);

/** @param {...string} boards @returns {Drill} */
const opening = (...boards) => ({ board: boards.join(";"), mirror: "true", queue: "*p7", goal: "build" });

/** @param {keyof typeof OPENERS} id @param {Message} about */
const opener = (id, about) => ({ name: OPENERS[id].name, about, drill: opening(OPENERS[id].board) });

/** @param {string} generator @param {Message} name @param {Message} about */
const theme = (generator, name, about) => ({ name, about, drill: { generator } });

/** @type {Record<string, { name: Message, about: Message, drill: Drill }>} */
export const CATALOGUE = lookup({
  lines: theme(
    "lines",
    ["Clear lines", "消行"],
    ["Fill whole rows, and leave no holes.", "填满整行，不要留洞。"],
  ),
  flat: theme(
    "flat",
    ["Keep flat", "保持平整"],
    ["Clear lines, and even out the stack.", "一边消行，一边把堆叠摆平。"],
  ),
  downstack: theme(
    "downstack",
    ["Downstacking", "挖掘"],
    ["Uncover the garbage, and clear it.", "露出垃圾行的洞，再把它消掉。"],
  ),
  "dig-four": theme(
    "dig-four",
    ["Dig to four", "挖出四消"],
    ["Open the garbage's well for an I.", "打开垃圾行的井，留给 I。"],
  ),
  slot: theme(
    "slot",
    ["See the slot", "找到 T 槽"],
    ["The roof is there. Fill its rows, and spin.", "屋檐已经有了。补满那几行，再旋进去。"],
  ),
  roof: theme(
    "roof",
    ["Build the roof", "搭屋檐"],
    ["Give the T something to spin under.", "先给 T 搭好屋檐。"],
  ),
  skim: theme("skim", ["Skim", "削行"], ["Burn a line or two on the way.", "先消掉一两行，再打出大消除。"]),
  spike: theme(
    "spike",
    ["Survive a spike", "顶住猛攻"],
    ["Garbage waits as long as you keep clearing.", "只要连续消行，垃圾行就不会上来。"],
  ),
  donate: theme(
    "donate",
    ["Donate", "捐赠"],
    ["Cover the well for a spin that opens it again.", "先盖住井，再用 T-Spin 把它打开。"],
  ),
  "perfect-clears": {
    name: ["Perfect clears", "全消"],
    about: ["From the last two pieces to all ten.", "从最后两块，一直练到完整的十块。"],
    drill: { generator: "perfect-clear" },
  },
  "t-spins": {
    name: ["T-spins", "T-Spin"],
    about: ["Finish the slot, then spin into it.", "先搭好槽，再旋进去。"],
    drill: { generator: "tspin" },
  },
  "4-wide": {
    name: ["4-wide", "四宽连击"],
    about: ["A well with no end. Keep the combo alive.", "井没有尽头，别让连击断掉。"],
    drill: { board: `${"###....###/".repeat(11)}######.###`, goal: "combo" },
  },
  pressure: {
    name: ["Pressure", "抗压"],
    about: ["Set the gravity and the garbage, and survive.", "自选重力和垃圾行，尽量撑下去。"],
    drill: { gravity: "1", attack: "30", burst: "4", messiness: "30" },
  },
  openers: {
    name: ["Any opener", "任选开局"],
    about: ["See which openers fit the bag, and build one.", "看看这一包能搭哪些开局，选一个搭出来。"],
    drill: opening(...Object.values(OPENERS).map(({ board }) => board)),
  },
  tki: opener("tki", [
    "A T-spin double in each of two bags. It likes an early I.",
    "前两包各打一个 T2，适合 I 来得早的时候。",
  ]),
  dt: opener("dt", ["A double, and then a triple.", "先 T2，再 T3。"]),
  pco: opener("pco", ["Hold the I, and the second bag often clears it all.", "暂存 I，第二包常常能全消。"]),
  mountain: opener("mountain", ["Hold the L, for a triple in the second bag.", "暂存 L，第二包打出 T3。"]),
  gamushiro: opener("gamushiro", [
    "Another way to a triple, with the I standing inside.",
    "另一种 T3 开局，I 竖在中间。",
  ]),
  jigsaw: opener("jigsaw", ["All seven pieces, set for a perfect clear.", "用上全部七块，为全消做准备。"]),
});

/** Only the terms, in their order. @param {Record<string, unknown>} values @returns {Drill} */
export const termsOf = (values) =>
  Object.fromEntries(
    TERMS.flatMap((name) =>
      typeof values[name] === "string" && values[name].trim() ? [[name, values[name].trim()]] : [],
    ),
  );

/** @param {Drill} drill */
export const textOf = (drill) => String(new URLSearchParams(termsOf(drill))).replace(/%2F/g, "/");

/** A drill's id, its text, or a link or words with one in them. @param {string} text @returns {Drill} */
export function drillIn(text) {
  const plain = text.replaceAll("&amp;", "&").trim();
  const query = /#\/drill\?([!-~]*?)[.,>)"']*(?=[^!-~]|$)/i.exec(plain)?.[1] ?? plain;
  return query.includes("=") ? termsOf(Object.fromEntries(new URLSearchParams(query))) : { id: plain };
}

/** With what its `id` stands for filled in. @param {Drill} drill @returns {Drill} */
export function inFull(drill) {
  const id = drill.id?.toLowerCase();
  if (id && !CATALOGUE[id]) throw notOneOf("drill", Object.keys(CATALOGUE), id);
  for (const [name, [least, most]] of Object.entries({ ...DIALS, level: [1, 99] })) {
    const text = Reflect.get(drill, name);
    if (text && !(/^\d+$/.test(text) && text >= least && text <= most))
      throw notInRange(name, least, most, text);
  }
  if (drill.rules && !/^(modern|all-spin)$/i.test(drill.rules))
    throw notOneOf("rules", ["modern", "all-spin"], drill.rules);
  return {
    ...(id && CATALOGUE[id].drill),
    ...drill,
    id,
    goal: (drill.goal ?? (id && CATALOGUE[id].drill.goal))?.toLowerCase(),
  };
}

/** An opener of the catalogue goes on to its payoff, unless the link changes its position. @param {Drill} given */
export const isWholeOpener = ({ id = "", board, queue, hold, goal, mirror, generator }) =>
  CATALOGUE[id.toLowerCase()]?.drill.goal === "build" &&
  !(board ?? queue ?? hold ?? goal ?? mirror ?? generator);

/** What its progress is kept under: a new name or level is the same drill. @param {Drill} drill */
export const keyOf = (drill) => drill.id?.toLowerCase() ?? textOf({ ...drill, name: "", level: "" });
