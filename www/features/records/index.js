import { fill, h } from "../../base/dom.js";
import { formatCount } from "../../base/text.js";
import { listOf, load } from "../../engine/records-archive.js";
import { GAMES, kindOf } from "../../play/history.js";
import { dateOf } from "../../play/modes.js";
import { Screen } from "../../ui/screen.js";
import { statList, sheet } from "../../ui/sheet.js";
import { wordsOf } from "../../ui/text.js";
import { button, select } from "../../ui/widgets.js";
import { drawStill, stillNode } from "../../view/still.js";
import { chart } from "./chart.js";
import { Files } from "./files.js";
import { formatSpan } from "./format.js";
import { blunderBox, gamesOfKind, partnerRecords } from "./past/index.js";
import "./records.css";
import { bestTen } from "./table.js";
import { RECORDS_TEXT } from "./text.js";
import { totalsWithMatches, viewOf } from "./view.js";

/** @import { Result } from "../../engine/records-archive.js" */
/** @import { Mode } from "../../play/modes.js" */
/** @import { Translate } from "./text.js" */

const GAMES_LISTED = 5;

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
    kind: params.kind,
    count: Number(params.count) || GAMES_LISTED,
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
    want({ mode, list, showsAll, kind: undefined, count: GAMES_LISTED });
  }

  /** @param {Partial<typeof wanted>} changes */
  function want(changes) {
    navigate.update((wanted = { ...wanted, ...changes }));
    lookAgain();
  }

  /** @param {NonNullable<typeof view.shown>} shown */
  function parts({ mode, lists, chosen, bestTen: results, charted, fewest, hasMore }) {
    const showAll = () => show(mode, listOf(chosen), true);
    const picker = select(
      [...lists, ...(mode === "daily" && hasMore ? [undefined] : [])],
      (list) => (list ? variantOf(t, list) : t("earlierDays")),
      chosen,
      (list) => (list ? show(mode, listOf(list), mode === "daily" && wanted.showsAll) : showAll()),
    );
    picker.setAttribute("aria-label", t("variant"));
    const hasVariants = lists.length > 1 || variantOf(t, chosen) !== t(mode);
    return {
      picker: hasVariants && picker,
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

  /** @param {import("../../base/dom.js").Child} [picker] */
  function tabs(picker) {
    const ranked = view.modes.map((name) =>
      button(t(name), () => show(name), { "aria-pressed": name === view.shown?.mode }),
    );
    const others = view.kinds.map((it) => {
      const [kind, prefix] = [
        kindOf(it),
        it.imported ? "TETR.IO " : it.rules === "modern" ? "" : `${t(it.rules)} `,
      ];
      return button(prefix + t(it.mode), () => want({ kind, count: GAMES_LISTED }), {
        "aria-pressed": !view.shown && kind === view.kind,
      });
    });
    return h(
      "div",
      { class: "tabs lists", role: "group", "aria-label": t("mode") },
      ...ranked,
      ...others,
      picker,
    );
  }

  /** These keep what they show until its successor has been read. */
  const [games, skills, partners, totals] = [1, 2, 3, 4].map(() => h("div", "column"));

  /** @param {AbortSignal} shown */
  function drawPast(shown) {
    const { count = GAMES_LISTED } = wanted;
    /** @param {HTMLElement} node @param {Promise<import("../../base/dom.js").Child[]>} reading */
    const draw = (node, reading) =>
      reading.then(
        (children) => shown.aborted || fill(node, ...children),
        () => {},
      );
    draw(
      games,
      gamesOfKind(context, view.kind ?? "", count, () => want({ count: 4 * count })),
    );
    draw(skills, Promise.all([context.panel("skills", context)]));
    draw(partners, Promise.all([partnerRecords(context)]));
    draw(
      totals,
      totalsWithMatches(database, view).then((all) => [all.games > 0 && lifetime(t, all)]),
    );
    blunders.draw();
  }

  function contents() {
    if (!view.kind) return [emptyState(t), h("div", "column", skills, totals, files.render())];
    const { picker, best, progress } = view.shown ? parts(view.shown) : {};
    const [own, overall] = [
      h("div", "column", best, games),
      h("div", "column", progress, skills, partners, totals, files.render()),
    ];
    return [blunders.node, tabs(picker), h("div", "columns", own, overall)];
  }

  const blunders = blunderBox(context, signal);
  const screen = new Screen(context, signal, (shown) => {
    drawPast(shown);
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
