import { h } from "../base/dom.js";
import { formatTime, messages, translator } from "../base/text.js";
import { dateOf, modeOf } from "../play/modes.js";
import { copyBox } from "./copy-box.js";
import { button, sheet } from "./widgets.js";

export { default as styles } from "./copy-box.css";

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
  result: ["Your result", "你的成绩"],
  daily: [
    "Stackwell daily {0}\n{1} · {2} pieces · {3} PPS",
    "Stackwell 每日竞速 {0}\n{1} · {2} 块 · {3} PPS",
  ],
  dailyLost: ["Stackwell daily {0}\nTopped out after {1} lines", "Stackwell 每日竞速 {0}\n止步于 {1} 行"],
});

/** The game's own page: this one, or the one beside the script. @param {import("./app.js").App} app */
const siteOf = (app) =>
  app.config.standalone ? location.href.replace(/[?#].*/, "") : import.meta.url.replace(/[^/]*$/, "");

/**
 * @param {import("./app.js").App} app
 * @param {{ replay: string, state: import("../engine/types.js").State, fumen?: string }} shared
 * @returns {import("./stack.js").Builder}
 */
export default function share(app, { replay, state, fumen }) {
  const link = `${siteOf(app)}#replay=${replay}`;
  function save() {
    const href = URL.createObjectURL(new Blob([`${link}\n`], { type: "text/plain" }));
    h("a", { href, download: `stackwell-${modeOf(state)}-replay.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
  return () => {
    const t = translator(SHARE_TEXT, app.language);
    const { daily, end, time, pieces, lines } = state;
    const summary =
      daily !== null &&
      (end === "goal"
        ? t("daily", dateOf(daily), formatTime(time), pieces, ((pieces * 1000) / time).toFixed(2))
        : t("dailyLost", dateOf(daily), lines));
    const node = sheet(
      app,
      app.t("share"),
      summary && copyBox(app, t("result"), `${summary}\n${siteOf(app)}?mode=daily`, 4),
      copyBox(app, t("link"), link),
      h("p", "about", t(link.length > SAFE_LINK_LENGTH ? "longLink" : "linkAbout")),
      h("div", {}, button(t("file"), save)),
      fumen && copyBox(app, t("fumen"), fumen),
    );
    return { node };
  };
}
