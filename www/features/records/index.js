import { h } from "../../base/dom.js";
import { formatCount } from "../../base/text.js";
import { listOf, load } from "../../engine/records-archive.js";
import { GAMES } from "../../play/history.js";
import { dateOf } from "../../play/modes.js";
import { Screen } from "../../ui/screen.js";
import { statList, sheet } from "../../ui/sheet.js";
import { wordsOf } from "../../ui/text.js";
import { button, link, select } from "../../ui/widgets.js";
import { drawStill, stillNode } from "../../view/still.js";
import { chart } from "./chart.js";
import { Files } from "./files.js";
import { formatSpan } from "./format.js";
import "./records.css";
import { bestTen } from "./table.js";
import { RECORDS_TEXT } from "./text.js";
import { viewOf } from "./view.js";

/** @import { Result } from "../../engine/records-archive.js" */
/** @import { Mode } from "../../play/modes.js" */
/** @import { Translate } from "./text.js" */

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

/** @param {Translate} t @param {Awaited<ReturnType<typeof viewOf>>["totals"]} totals */
const lifetime = (t, { games, time, lines, pieces }) =>
  section(
    t("lifetime"),
    statList([
      [t("games"), formatCount(games)],
      [t("played"), formatSpan(time, t)],
      [t("lines"), formatCount(lines)],
      [t("pieces"), formatCount(pieces)],
    ]),
  );

/** @type {import("../../ui/types.js").Open} */
export async function open(context, params, signal) {
  await load();
  const { records, database, settings, look, navigate } = context;
  const t = wordsOf(context, RECORDS_TEXT);
  /** @type {import("./view.js").Wanted} */
  let wanted = {
    mode: params.mode ?? params.first?.mode ?? settings.values.mode,
    list: params.list,
    showsAll: params.showsAll,
  };
  let view = await viewOf(context, wanted);
  let looks = 0;

  async function lookAgain() {
    const mine = ++looks;
    const found = await viewOf(context, wanted);
    if (mine !== looks) return;
    view = found;
    screen.refresh();
  }

  /** @param {Mode} mode @param {string} [list] @param {boolean} [showsAll] */
  function show(mode, list, showsAll) {
    navigate.update((wanted = { mode, list, showsAll }));
    lookAgain();
  }

  /** @param {NonNullable<typeof view.shown>} shown */
  function parts({ modes, mode, lists, chosen, bestTen: results, charted, fewest, hasMore }) {
    const showAll = () => show(mode, listOf(chosen), true);
    const picker = select(
      [...lists, ...(mode === "daily" && hasMore ? [undefined] : [])],
      (list) => (list ? variantOf(t, list) : t("earlierDays")),
      chosen,
      (list) => (list ? show(mode, listOf(list), mode === "daily" && wanted.showsAll) : showAll()),
    );
    picker.setAttribute("aria-label", t("variant"));
    const tab = (/** @type {Mode} */ name) =>
      button(t(name), () => show(name), { "aria-pressed": name === mode });
    const hasVariants = lists.length > 1 || variantOf(t, chosen) !== t(mode);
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
        mode === "dig" && h("p", "about", t("fewest", fewest)),
      ),
      progress: section(
        hasMore ? t("latest", charted.length) : t("progress"),
        charted.length > 1 ? chart(charted, t, look.language) : h("p", "about", t("oneGame")),
        hasMore && button(t("showAll"), showAll, { class: "all" }),
      ),
    };
  }

  function contents() {
    const { shown, totals } = view;
    const rest = [
      link(context, t("training"), "training"),
      totals.games > 0 && lifetime(t, totals),
      files.render(),
    ];
    if (!shown) return [emptyState(t), ...rest];
    const { choices, best, progress } = parts(shown);
    return [choices, h("div", "columns", best, h("div", "column", progress, ...rest))];
  }

  const screen = new Screen(context, signal, () => {
    const node = sheet(context, t("records"), h("div", "column", files.renderTrouble(), ...contents()));
    node.classList.add("records");
    return { node };
  });
  const files = new Files(context, t, screen, lookAgain);
  // The box on this screen says what that notice did.
  if (database.problem) context.notify("");
  records.watch(signal, lookAgain);
  database.watch(GAMES, signal, lookAgain);
  database.problems.add(signal, () => screen.refresh());
  return screen;
}
