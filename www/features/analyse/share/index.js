import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { createFrame, readFrame, seek, timeline, watchGame } from "../../../engine/index.js";
import { replaysIn } from "../../../engine/pasted.js";
import { modeOf, rulesOf } from "../../../play/modes.js";
import { copyBox } from "../../../ui/copy-box.js";
import { saveTextFile } from "../../../ui/save-file.js";
import { Screen } from "../../../ui/screen.js";
import { siteOf } from "../../../ui/site.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button } from "../../../ui/widgets.js";
import { boardOf } from "../../../view/position.js";

/** Chat programs and some browsers cut longer addresses short. */
const SAFE_LINK_LENGTH = 30000;

const SHARE_TEXT = messages({
  link: ["Link to the replay", "回放链接"],
  linkAbout: [
    "The whole game is in the link; nothing is uploaded. Whoever opens it can watch, or race you on the same pieces.",
    "整局游戏都在链接里，不会上传任何内容。打开链接的人可以观看，也可以用相同的方块序列与你比赛。",
  ],
  longLink: ["This link is very long, so the file is safer.", "这个链接很长，建议改用文件。"],
  file: ["Save as a file", "保存为文件"],
  fumen: ["This position as a fumen", "当前局面的 fumen"],
});

/** Without a connection there is none, but the link can still be shared. @param {import("../../../engine/index.js").Game} game @param {number} time */
async function fumenAt(game, time) {
  seek(game, time);
  const { hold, current, next } = game.state();
  const position = {
    board: boardOf(readFrame(game, createFrame())),
    hold: hold ?? "",
    queue: (current ?? "") + next,
  };
  return import("../../../engine/fumen.js")
    .then(({ encodeQuiz }) => encodeQuiz(position))
    .catch(() => undefined);
}

/** With a `time`, it offers that position as a fumen too. @type {import("../../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const t = wordsOf(context, SHARE_TEXT);
  const games = replaysIn(params.replay ?? "").map(watchGame);
  const site = siteOf(context.page);
  const link = `${site}#replay=${games.map((game) => game.replay()).join("~")}`;
  const { result } = timeline(games[0]);
  const fumen = typeof params.time === "number" && (await fumenAt(games[0], params.time));
  for (const game of games) game.free();
  const save = () => saveTextFile(`stackwell-${modeOf(result)}-replay.txt`, `${link}\n`, "text/plain");

  const screen = new Screen(context, signal, () => {
    const node = sheet(
      context,
      t("share"),
      copyBox(context, t("link"), link),
      h("p", "about", t(link.length > SAFE_LINK_LENGTH ? "longLink" : "linkAbout")),
      h("div", {}, button(t("file"), save)),
      fumen && copyBox(context, t("fumen"), fumen),
    );
    return { node };
  });
  screen.rules = rulesOf(result.mode, result.rules);
  return screen;
}
