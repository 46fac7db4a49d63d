import { formatTime } from "../../base/text.js";
import { gradeName } from "../../engine/frame.js";
import { sectionsOf } from "../../engine/replay.js";
import { statNamed } from "../stats.js";
import { framed } from "./framed.js";

/** A lacquered plate with a slanted sheen. @type {import("../../view/skins.js").Skin} */
function plate(pen, size, colour) {
  const side = size - Math.max(1, Math.round(size * 0.04));
  const sheen = pen.createLinearGradient(0, 0, side * 0.6, side);
  ["#fff7", "#fff1", "#0000", "#0005"].forEach((stop, index) =>
    sheen.addColorStop([0, 0.45, 0.46, 1][index], stop),
  );
  for (const fill of [colour, sheen]) {
    pen.fillStyle = fill;
    pen.fillRect(0, 0, side, side);
  }
}

export const MASTER = framed({
  name: "master",
  look: "steel",
  skin: plate,
  about: [
    "Reach level 999 as gravity turns instant, and earn a grade.",
    "重力逐渐变为瞬间落地，冲到 999 级并获得段位。",
  ],
  stats: () => [
    { name: "grade", label: ["Grade", "段位"], read: ({ grade }) => grade, format: gradeName },
    ...[statNamed("level"), statNamed("score"), statNamed("time")],
    {
      ...statNamed("time"),
      name: "section",
      label: ["Section", "本段"],
      read: ({ time, sectionStart }) => Math.floor((time - sectionStart) / 1000),
      isPassing: true,
    },
  ],
  breakdown(game) {
    const { end, time } = game.state();
    const ends = [...sectionsOf(game), ...(end === "goal" ? [time] : [])];
    return ends.map((at, index) => [
      String(Math.min(999, 100 * (index + 1))),
      formatTime(at - (ends[index - 1] ?? 0), 1),
    ]);
  },
  help: {
    scores: [],
    notes: [
      [
        "Each piece and each line adds a level, but only a clear passes 99, 199 and so on. From level 500, pieces land at once.",
        "每个方块和每消一行都会升一级，但 99、199 等关口只能靠消行通过。从 500 级起，方块瞬间落地。",
      ],
      [
        "A piece locks half a second after it lands, or at once under soft drop. Hold a turn between pieces and the next appears turned.",
        "方块落地半秒后锁定，按住软降则立即锁定。在两个方块之间按住旋转，下一块出现时就已转好。",
      ],
      [
        "A clear scores a quarter of the level, plus the rows soft-dropped, times its lines and its combo. The grade follows the score, from 9 to 1 and then S1 to S9.",
        "每次消除的得分为（等级的四分之一 + 软降格数）× 行数 × 连击倍数。段位随分数提升：从 9 到 1，再从 S1 到 S9。",
      ],
      [
        "GM takes 12,000 points by level 300 in 4:15, 40,000 by 500 in 7:30, and 126,000 by 999 in 13:30.",
        "要获得 GM：4:15 内到 300 级且有 12,000 分，7:30 内到 500 级且有 40,000 分，13:30 内到 999 级且有 126,000 分。",
      ],
    ],
  },
});
