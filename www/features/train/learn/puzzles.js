// The Learn menu's puzzles, easiest first. Each teaches one new thing.

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {[en: string, zh: string]} title
 * @property {[en: string, zh: string]} hint
 * @property {string[]} board Rows, top first
 * @property {string} queue
 * @property {string | false} [hold] The letter held at the start; false turns hold off
 * @property {string} goal
 * @property {string[]} solution For each piece, the taps before its hard drop: left, right, cw, ccw, hold,
 *   or sonic (a soft drop to the floor)
 */

/** @type {Puzzle[]} */
export const PUZZLES = [
  {
    id: "first-line",
    title: ["A full row", "填满一行"],
    hint: [
      "Move the piece over the gap, and drop it. A full row disappears.",
      "把方块移到缺口上方再落下。填满的行会消失。",
    ],
    board: ["LLL....JJJ"],
    queue: "I",
    hold: false,
    goal: "lines-1",
    solution: [""],
  },
  {
    id: "stay-flat",
    title: ["Fit the stack", "贴合地形"],
    hint: [
      "Match each piece to the shape of the stack, so that it covers no hole.",
      "让每一块都贴合堆叠的形状，下面不要留洞。",
    ],
    board: ["JL...ZOO..", "JJJ.ZZOO.."],
    queue: "TO",
    hold: false,
    goal: "lines-2",
    solution: ["cw cw left", "right right right right"],
  },
  {
    id: "first-tuck",
    title: ["First tuck", "第一次塞入"],
    hint: [
      "Soft drop to the floor, then slide under the ledge before you hard drop.",
      "先软降到底，再横移到屋檐下面，最后硬降。",
    ],
    board: ["LLL.......", "L....OOJJZ", "T....OOJZZ"],
    queue: "OO",
    hold: false,
    goal: "lines-2",
    solution: ["left sonic left left", "left"],
  },
  {
    id: "save-the-i",
    title: ["Save the I", "留住长条"],
    hint: [
      "Hold the I, fill the gap, then bring the I back for four lines at once.",
      "先暂存 I，补好缺口，再换回 I 一次消四行。",
    ],
    board: ["SLL..TLLI.", "SSL..TTLI.", "JSLOOTSLI.", "JJJOOZSSI."],
    queue: "IO",
    goal: "tetris",
    solution: ["hold left", "hold cw right right right right"],
  },
  {
    id: "t-spin-single",
    title: ["T-spin single", "T-Spin 单消"],
    hint: [
      "Stand the T pointing right, soft drop it in, then turn it to point down.",
      "让 T 朝右竖起，软降进洞，再把它转成朝下。",
    ],
    board: ["IIII......", "OOS...TJJJ", "OOSS.TTT.J"],
    queue: "T",
    hold: false,
    goal: "tspin-single",
    solution: ["cw sonic cw"],
  },
  {
    id: "t-spin-double",
    title: ["T-spin double", "T-Spin 双消"],
    hint: [
      "Point the T away from the roof, soft drop, then turn it down into both rows.",
      "让 T 背对屋檐，软降到底，再转成朝下填满两行。",
    ],
    board: ["......ZZLL", "OOIS...ZZL", "OOISS.JJJL"],
    queue: "T",
    hold: false,
    goal: "tspin-double",
    solution: ["right ccw sonic ccw"],
  },
  {
    id: "build-the-roof",
    title: ["Build the roof", "搭个屋檐"],
    hint: [
      "A T-spin needs a roof: lay the J over one corner of the slot.",
      "T-Spin 需要屋檐：用 J 盖住 T 槽的一角。",
    ],
    board: ["......LLLJ", "IT...ZLSSJ", "ITT.ZZSSJJ"],
    queue: "JT",
    hold: false,
    goal: "tspin-double",
    solution: ["left left left", "left cw sonic cw"],
  },
  {
    id: "lift-the-lid",
    title: ["Lift the lid", "揭开盖子"],
    hint: ["Clear the top line to uncover the slot beneath it.", "先消掉最上面一行，露出下面的 T 槽。"],
    board: ["OOJJJI....", "OO..JIZZLL", "S...TIJZZL", "SS.TTIJJJL"],
    queue: "IT",
    hold: false,
    goal: "tspin-double",
    solution: ["right right right", "left ccw sonic ccw"],
  },
  {
    id: "s-spin",
    title: ["S-spin", "S-Spin"],
    hint: [
      "Turn the S clockwise, soft drop it into the gap, then turn the same way again.",
      "把 S 顺时针转一次，软降进缺口，再同向转一次。",
    ],
    board: ["OO......ZJ", "OOTTT..ZZJ", "LLLT..IZJJ"],
    queue: "S",
    hold: false,
    goal: "lines-2",
    solution: ["cw sonic cw"],
  },
  {
    id: "l-spin",
    title: ["L-spin", "L-Spin"],
    hint: [
      "Turn the L anticlockwise, lower its stem into the hole, then turn it back.",
      "把 L 逆时针转一次，长边软降进洞，再转回来。",
    ],
    board: ["JJ.......T", "JIIII.ZZTT", "JOO...LZZT"],
    queue: "L",
    hold: false,
    goal: "lines-2",
    solution: ["right ccw sonic cw"],
  },
  {
    id: "t-spin-triple",
    title: ["T-spin triple", "T-Spin 三消"],
    hint: [
      "Slide the flat T under the roof, then turn clockwise: it kicks two rows down.",
      "把平放的 T 移到屋檐下，再顺时针转：它会被踢下两行。",
    ],
    board: ["JJ........", "J.........", "J.IIIIJJLL", "I..SSTJOOL", "I.SSTTJOOL"],
    queue: "T",
    hold: false,
    goal: "tspin-triple",
    solution: ["left sonic left cw"],
  },
  {
    id: "perfect-clear",
    title: ["Perfect clear", "全消"],
    hint: [
      "Leave nothing behind: clear two lines with the T, and the rest will fit.",
      "一格也不留：先用 T 消两行，剩下的正好放得下。",
    ],
    board: ["SLL.....SS", "SSL....SST", "JSLI..ZZTT", "JJJI.OOZZT"],
    queue: "TSL",
    hold: false,
    goal: "perfect-clear",
    solution: ["cw", "right right", "cw cw"],
  },
];
