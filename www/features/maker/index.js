// Sets up a drill, to play, save or share.
import { fill, h, setText } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { startSolver } from "../../workers/solver.js";
import { inFull, termsOf, textOf } from "../../play/drills.js";
import { saveDrill } from "../../store/drills.js";
import { copyBox } from "../../ui/copy-box.js";
import { DIAGRAM_TEXT } from "../../ui/diagram/text.js";
import {
  boardField,
  boardText,
  dialFields,
  rulesField,
  textField,
  tickField,
} from "../../ui/drills/fields.js";
import { DRILL_WORDS } from "../../ui/drills/text.js";
import { explain } from "../../ui/error-text.js";
import { isOn } from "../../ui/figure/options.js";
import { COUNTDOWN_MS } from "../../ui/game/sitting.js";
import { Screen } from "../../ui/screen.js";
import { siteOf } from "../../ui/site.js";
import { sheet } from "../../ui/sheet.js";
import { wordsOf } from "../../ui/text.js";
import { button, labelled, primary, select } from "../../ui/widgets.js";

/** @import { Drill } from "../../play/drills.js" */

const GOALS = [
  "",
  "perfect-clear",
  "build",
  "tspin-single",
  "tspin-double",
  "tspin-triple",
  "tetris",
  "combo",
  "lines-1",
  "lines-2",
  "lines-4",
];

const MAKER_TEXT = messages({
  ...DIAGRAM_TEXT,
  ...DRILL_WORDS,
  name: ["Name", "名称"],
  goal: ["Goal", "目标"],
  noGoal: ["None", "无"],
  build: ["Build the coloured pieces", "搭出彩色方块"],
  combo: ["Keep a combo going", "保持连击"],
  holdEmpty: ["Empty", "空"],
  holdOff: ["Off", "禁用"],
  fair: ["Deal only queues that can be solved", "只发有解的序列"],
  flips: ["180° turns", "180° 旋转"],
  mirror: ["Its mirror image too", "包括镜像"],
  pressure: ["Pressure", "压力"],
  save: ["Save", "保存"],
  saved: ["Saved. It is in Learn.", "已保存，可在“教学”中找到。"],
  notSaved: [
    "It is in Learn only until this page closes: this browser's storage is full or turned off. Share gives a link that keeps it.",
    "浏览器的存储空间已满或被禁用，它只能在“教学”中保留到页面关闭。可以用“分享”得到链接，留作备份。",
  ],
  link: ["Link", "链接"],
  embed: ["Embed", "嵌入代码"],
});

/** A game's position, with the cells that are `wanted` painted in. @param {{ board?: string[] | string, wanted?: string[], queue?: string, hold?: string | boolean, goal?: string }} position @returns {Drill} */
function drillAt({ board = [], wanted, queue, hold, goal }) {
  const rows = typeof board === "string" ? board.split("/") : board;
  const terms = { hold: hold === true ? "" : String(hold ?? ""), queue };
  if (!wanted) return { ...terms, board: boardText(rows), goal };
  const [grey, coloured] = [rows.map((row) => row.replace(/[^.]/g, "#")), wanted].map((each) =>
    [...each].reverse(),
  );
  const picture = Array.from({ length: Math.max(grey.length, coloured.length) }, (_, y) =>
    [...(grey[y] ?? "..........")]
      .map((cell, x) => (cell === "." ? (coloured[y]?.[x] ?? ".") : cell))
      .join(""),
  );
  // Any order of the same pieces, where they are a bag's.
  const letters = String(queue);
  return {
    ...terms,
    board: boardText(picture.reverse()),
    goal: "build",
    queue: new Set(letters).size === letters.length ? `[${letters}]!` : letters,
  };
}

/** Its private `position` is one to start from. @type {import("../../ui/types.js").Open} */
export function open(context, params, signal) {
  const { navigate, database } = context;
  const t = wordsOf(context, MAKER_TEXT);
  const draft = termsOf({ ...(params.position && drillAt(params.position)), ...termsOf(params) });
  if (Object.keys(draft).length === 0) draft.goal = "perfect-clear";
  const ask = startSolver(signal);

  return new Screen(context, signal, () => {
    const [fault, shared] = [h("p", { class: "fault", role: "alert" }), h("div", "terms-column")];
    /** @param {Drill} changes */
    function change(changes) {
      navigate.update({ ...Object.assign(draft, changes), position: undefined });
      setText(fault, "");
      fill(shared);
    }
    /** Nothing leaves here that cannot be dealt. @param {(drill: Drill) => void} use */
    const checked = (use) => async () => {
      const {
        board = "",
        queue = "*p7,*p7",
        hold = "",
        goal = "",
        flips = "true",
        fair = "true",
      } = termsOf(draft);
      try {
        inFull(termsOf(draft));
        const moves = { flips: isOn(flips), isSrsPlus: false, isInstant: false };
        await ask("deal", {
          boards: board,
          queue: queue.normalize("NFKC"),
          hold,
          goal,
          isFair: isOn(fair),
          moves,
          seed: 0,
          ms: 1500,
        });
        use(termsOf(draft));
      } catch (error) {
        setText(fault, explain(context, error));
      }
    };
    /** @param {Drill} drill */
    async function save(drill) {
      if (await saveDrill(database, textOf(drill))) context.notify(t("saved"));
      else setText(fault, t("notSaved"));
    }
    /** @param {Drill} drill */
    function share(drill) {
      const [site, text] = [siteOf(context.page), textOf(drill)];
      const tag = `<stackwell-game drill="${text.replaceAll("&", "&amp;")}" style="display:block;height:560px"></stackwell-game>`;
      const embed = `<script type="module" src="${new URL("stackwell.js", site)}"></script>\n${tag}`;
      fill(
        shared,
        copyBox(context, t("link"), `${site}#/drill?${text}`),
        copyBox(context, t("embed"), embed, 4),
      );
      shared.scrollIntoView({ block: "nearest" });
    }
    /** @param {string} goal */
    const nameOf = (goal) =>
      goal in MAKER_TEXT
        ? t(/** @type {"build"} */ (goal))
        : goal
          ? t("lines", goal.slice("lines-".length))
          : t("noGoal");
    /** @param {"fair" | "flips"} name */
    const usually = (name) =>
      tickField(t(name), isOn(draft[name] ?? "true"), (isTicked) =>
        change({ [name]: isTicked ? "" : "false" }),
      );
    const holds = select(
      ["", "false", ..."IJLOSTZ"],
      (hold) => (hold === "false" ? t("holdOff") : hold || t("holdEmpty")),
      draft.hold ?? "",
      (hold) => change({ hold }),
    );
    const queue = textField(draft.queue ?? "", (text) => change({ queue: text }));
    queue.placeholder = "*p7,*p7";
    const fields = h(
      "div",
      "terms-column",
      labelled(
        t("goal"),
        select([...new Set([...GOALS, draft.goal ?? ""])], nameOf, draft.goal ?? "", (goal) =>
          change({ goal }),
        ),
      ),
      h("div", "pair", labelled(t("pattern"), queue), labelled(t("hold"), holds)),
      h("p", "about", t("patternAbout")),
      rulesField(context, draft, change),
      h(
        "div",
        {},
        usually("fair"),
        usually("flips"),
        tickField(t("mirror"), isOn(draft.mirror || undefined), (isTicked) =>
          change({ mirror: isTicked ? "true" : "" }),
        ),
      ),
      h(
        "details",
        { open: Boolean(draft.attack || draft.gravity) },
        h("summary", {}, t("pressure")),
        ...dialFields(context, draft, change),
      ),
      labelled(
        t("name"),
        textField(draft.name ?? "", (name) => change({ name: name.slice(0, 60) })),
      ),
      fault,
      primary(
        t("play"),
        checked((drill) => navigate.go("drill", { ...drill, countdown: COUNTDOWN_MS })),
      ),
      h("div", "tabs", button(t("save"), checked(save)), button(t("share"), checked(share))),
      shared,
    );
    const board = boardField(context, {
      board: draft.board ?? "",
      rows: 6,
      toBuild: () => draft.goal === "build",
      onChange: (text) => change({ board: text }),
    });
    return { node: sheet(context, t("maker"), h("div", "terms-form", board, fields)) };
  });
}
