// Sets up a drill, to play, save or share.
import { fill, h, setText } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { inFull, termsOf, textOf } from "../drills.js";
import { saveDrill } from "../stored.js";
import { copyBox } from "../../../ui/copy-box.js";
import { EXERCISE_TEXT } from "../../../exercise/text.js";
import { DRILL_WORDS } from "../text.js";
import { explainField } from "../../../ui/error-text.js";
import { isOn } from "../../../figure/options.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { Screen } from "../../../ui/screen.js";
import { siteOf } from "../../../ui/site.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, labelled, primary, select } from "../../../ui/widgets.js";
import { boardText, positionForm, textControl } from "../../../exercise/position/form.js";
import { Dealer } from "../dealer.js";
import { dialFields, rulesField, tickField } from "../fields.js";
import { within } from "../../../base/lifetime.js";

/** @import { Drill } from "../drills.js" */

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
  ...EXERCISE_TEXT,
  ...DRILL_WORDS,
  name: ["Name", "名称"],
  goal: ["Goal", "目标"],
  noGoal: ["None", "无"],
  build: ["Build the coloured pieces", "搭出彩色方块"],
  combo: ["Keep a combo going", "保持连击"],
  fair: ["Deal only queues that can be solved", "只发有解的序列"],
  flips: ["180° turns", "180° 旋转"],
  mirror: ["Its mirror image too", "包括镜像"],
  pressure: ["Pressure", "压力"],
  save: ["Save", "保存"],
  saveChanges: ["Save changes", "保存修改"],
  saveCopy: ["Save a copy", "另存一份"],
  checking: ["Looking for a solution", "正在寻找解法"],
  playAnyway: [" To play it all the same, untick “{0}”.", "若仍要练习，请取消勾选“{0}”。"],
  saved: ["Saved. It is in Learn.", "已保存，可在“教学”中找到。"],
  notSaved: [
    "It is in Learn only until this page closes: this browser’s storage is full or turned off. Share gives a link that keeps it.",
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

/** Its private `position` is one to start from, and `original` the saved drill that it edits. @type {import("../../../ui/types.js").Open} */
export function open(context, params, signal) {
  const { navigate, database } = context;
  const t = wordsOf(context, MAKER_TEXT);
  const draft = termsOf({ ...(params.position && drillAt(params.position)), ...termsOf(params) });
  if (Object.keys(draft).length === 0) draft.goal = "perfect-clear";
  const dealer = new Dealer(context, signal);
  /** @type {string | undefined} */
  let original = params.original?.text;

  return new Screen(context, signal, (shown) => {
    const [fault, shared] = [h("p", { class: "fault", role: "alert" }), h("div", "terms-column")];
    const progress = h("progress", { hidden: true, "aria-label": t("checking") });
    /** @type {AbortController | undefined} */
    let check;
    /** @param {Drill} changes */
    function change(changes) {
      navigate.update({ ...Object.assign(draft, changes), position: undefined });
      check?.abort();
      for (const node of [fault, shared]) fill(node);
    }
    /** Nothing leaves here that cannot be dealt. @param {(drill: Drill, seed: number) => void} use */
    const checked = (use) => async () => {
      if (check?.signal.aborted === false) return;
      const [own, drill] = [(check = within(shown)), termsOf(draft)];
      fill(fault);
      Object.assign(progress, { hidden: false, value: 0 });
      try {
        const onProgress = (/** @type {number} */ share) => (progress.value = share);
        use(drill, (await dealer.deal(inFull(drill), { signal: own.signal, onProgress })).seed);
      } catch (error) {
        const isUnproved = Object(error).code === "undecided";
        if (!own.signal.aborted)
          setText(fault, explainField(context, error) + (isUnproved ? t("playAnyway", t("fair")) : ""));
        fault.scrollIntoView({ block: "nearest" });
      }
      own.abort();
      progress.hidden = check === own || progress.hidden;
    };
    /** @param {string | undefined} replaced @returns {(drill: Drill) => void} */
    const saving = (replaced) => async (drill) => {
      const isStored = await saveDrill(database, textOf(drill), replaced);
      navigate.update({ original: { text: (original = textOf(drill)) } });
      drawSaving();
      if (isStored) context.notify(t("saved"));
      else setText(fault, t("notSaved"));
    };
    const save = button("", () => checked(saving(original))());
    const copy = button(t("saveCopy"), checked(saving(undefined)));
    function drawSaving() {
      setText(save, t(original === undefined ? "save" : "saveChanges"));
      copy.hidden = original === undefined;
    }
    drawSaving();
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
    const terms = {
      position: draft,
      onChange: change,
      rows: 6,
      queue: { label: t("pattern"), placeholder: "*p7,*p7" },
      toBuild: () => draft.goal === "build",
    };
    const form = positionForm(
      context,
      terms,
      h("p", "about", t("patternAbout")),
      labelled(
        t("goal"),
        select([...new Set([...GOALS, draft.goal ?? ""])], nameOf, draft.goal ?? "", (goal) =>
          change({ goal }),
        ),
      ),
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
        textControl(draft.name ?? "", (name) => change({ name: name.slice(0, 60) })),
      ),
      fault,
      progress,
      primary(
        t("play"),
        checked((drill, seed) =>
          navigate.go("drill", {
            ...drill,
            seed,
            original: original === undefined ? undefined : { text: original },
            countdown: COUNTDOWN_MS,
          }),
        ),
      ),
      h("div", "tabs", save, copy, button(t("share"), checked(share))),
      shared,
    );
    return { node: sheet(context, t("maker"), form) };
  });
}
