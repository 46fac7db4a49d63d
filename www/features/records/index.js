import { h } from "../../base/dom.js";
import { formatCount } from "../../base/text.js";
import { listOf, listRecords, load } from "../../engine/records-archive.js";
import { MODES, dateOf, optionsOf } from "../../play/modes.js";
import { rulesFor } from "../../play/rule-sets.js";
import { Screen } from "../../ui/screen.js";
import { figureList, sheet } from "../../ui/sheet.js";
import { wordsOf } from "../../ui/text.js";
import { button, link, select } from "../../ui/widgets.js";
import { drawStill, stillNode } from "../../view/still.js";
import { chart } from "./chart.js";
import { Files } from "./files.js";
import { formatSpan } from "./format.js";
import "./records.css";
import { bestTen } from "./table.js";
import { RECORDS_TEXT } from "./text.js";

/** @import { Result } from "../../engine/records-archive.js" */
/** @import { Mode } from "../../play/modes.js" */
/** @import { Translate } from "./text.js" */

/** @param {Result} result @returns {Mode} */
const modeOf = (result) => (result.day === null ? result.mode : "daily");

/** Names one of a mode's lists. @param {Translate} t @param {Result} result */
function variantOf(t, { mode, rules, day, length, level, lockDelay }) {
  const parts = [
    rules !== "modern" && t(rules),
    day !== null && dateOf(day),
    length === null ? rules === "modern" && t(mode) : length ? t("nLines", length) : t("endless"),
    level !== null && t("atLevel", level),
    lockDelay !== null && t("withDelay", lockDelay),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Translate} t */
function emptyState(t) {
  const picture = stillNode(drawStill({ board: [".O.", "JO.", "JOZ"] }));
  return h("div", "vacant", picture, h("h3", {}, t("empty")), h("p", "about", t("emptyAbout")));
}

/** @param {string} title @param {...import("../../base/dom.js").Child} children */
const section = (title, ...children) => h("section", {}, h("h3", {}, title), ...children);

/** @param {Translate} t @param {ReturnType<typeof listRecords>["totals"]} totals */
const lifetime = (t, { games, time, lines, pieces }) =>
  section(
    t("lifetime"),
    figureList([
      [t("games"), formatCount(games)],
      [t("played"), formatSpan(time, t)],
      [t("lines"), formatCount(lines)],
      [t("pieces"), formatCount(pieces)],
    ]),
  );

/** @type {import("../../ui/types.js").Open} */
export async function open(context, params, signal) {
  await load();
  const { records, settings, look, navigate } = context;
  const t = wordsOf(context, RECORDS_TEXT);
  /** @type {{ mode: Mode, list?: string }} */
  let wanted = { mode: params.mode ?? params.first?.mode ?? settings.values.mode, list: params.list };

  /** @param {Mode} mode @param {string} [list] */
  function show(mode, list) {
    navigate.update((wanted = { mode, list }));
    screen.refresh();
  }

  /** @param {Result[]} all at least one */
  function lists(all) {
    const modes = /** @type {Mode[]} */ (Object.keys(MODES)).filter((name) =>
      all.some((result) => modeOf(result) === name),
    );
    const mode = modes.find((name) => name === wanted.mode) ?? modes[0];
    const ofMode = all.filter((result) => modeOf(result) === mode);
    const firsts = ofMode.filter(
      (result, index) => index === 0 || listOf(result) !== listOf(ofMode[index - 1]),
    );
    // At first, the list that Play would add to.
    const best = records.best(
      optionsOf(
        mode,
        settings.values,
        rulesFor(mode).find((name) => name === settings.values.rules),
      ),
    );
    const chosen =
      firsts.find((first) => listOf(first) === wanted.list) ??
      firsts.find(({ date }) => date === best?.date) ??
      firsts[0];
    const results = ofMode.filter((result) => listOf(result) === listOf(chosen));
    const history = mode === "daily" ? ofMode : results;

    const picker = select(
      firsts,
      (first) => variantOf(t, first),
      chosen,
      (first) => show(mode, listOf(first)),
    );
    picker.setAttribute("aria-label", t("variant"));
    const tab = (/** @type {Mode} */ name) =>
      button(t(name), () => show(name), { "aria-pressed": name === mode });
    const hasVariants = firsts.length > 1 || variantOf(t, chosen) !== t(mode);
    return {
      choices: h(
        "div",
        { class: "tabs lists", role: "group", "aria-label": t("mode") },
        ...modes.map(tab),
        hasVariants && picker,
      ),
      best: section(
        t("bestTen"),
        bestTen(context, results, t),
        mode === "dig" && h("p", "about", t("fewest", Math.min(...results.map(({ pieces }) => pieces)))),
      ),
      progress: section(
        t("progress"),
        history.length > 1 ? chart(history, t, look.language) : h("p", "about", t("oneGame")),
      ),
    };
  }

  function contents() {
    const { results, totals } = listRecords(records);
    const rest = [
      link(context, t("training"), "training"),
      totals.games > 0 && lifetime(t, totals),
      files.render(),
    ];
    if (!results.length) return [emptyState(t), ...rest];
    const { choices, best, progress } = lists(results);
    return [choices, h("div", "columns", best, h("div", "column", progress, ...rest))];
  }

  const screen = new Screen(context, signal, () => {
    const node = sheet(context, t("records"), h("div", "column", ...contents()));
    node.classList.add("records");
    return { node };
  });
  const files = new Files(context, t, screen);
  context.store.watch("records", signal, () => screen.refresh());
  return screen;
}
