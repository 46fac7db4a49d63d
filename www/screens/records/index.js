import { fill, h, svg } from "../../base/dom.js";
import { formatCount, translator } from "../../base/text.js";
import { listRecords, load } from "../../engine/records-archive.js";
import { MODES, dateOf, optionsOf } from "../../play/modes.js";
import { button, figureList, select, sheet } from "../widgets.js";
import { chart } from "./chart.js";
import { files } from "./files.js";
import { formatSpan } from "./format.js";
import { bestTen } from "./table.js";
import { RECORDS_TEXT } from "./text.js";

export { default as styles } from "./records.css";

/** @import { Result } from "../../engine/records-archive.js" */
/** @import { Mode } from "../../play/modes.js" */
/** @import { App } from "../app.js" */
/** @import { Translate } from "./text.js" */

/** @param {Result} result @returns {Mode} */
const modeOf = (result) => (result.day === null ? result.mode : "daily");

/** Tells apart the lists of one mode. @param {App} app @param {Translate} t @param {Result} result */
function variantOf(app, t, { mode, day, length, level, lockDelay }) {
  const parts = [
    day !== null && dateOf(day),
    length === null ? app.t(mode) : length ? app.t("nLines", length) : app.t("endless"),
    level !== null && t("atLevel", level),
    lockDelay !== null && t("withDelay", lockDelay),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Translate} t */
function emptyState(t) {
  const podium = /** @type {const} */ ([
    ["j", 0, 2],
    ["o", 1, 3],
    ["z", 2, 1],
  ]).flatMap(([kind, x, height]) =>
    Array.from({ length: height }, (_, row) =>
      svg("rect", { class: kind, x: x + 0.05, y: 2.05 - row, width: 0.9, height: 0.9, rx: 0.14 }),
    ),
  );
  const picture = svg("svg", { viewBox: "0 0 3 3", "aria-hidden": true }, ...podium);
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

/** @param {App} app @returns {import("../stack.js").Builder} */
export default function records(app) {
  let mode = app.mode;
  /** @type {string | undefined} */
  let variant;
  /** @type {"loading" | "ready" | "failed"} */
  let engine = "loading";
  const translate = () => translator(RECORDS_TEXT, app.language);

  /** @param {Mode} newMode @param {string} [newVariant] */
  function show(newMode, newVariant) {
    [mode, variant] = [newMode, newVariant];
    app.screens.refresh();
  }

  /** @param {Translate} t @param {Result[]} all at least one */
  function lists(t, all) {
    const modes = /** @type {Mode[]} */ (Object.keys(MODES)).filter((name) =>
      all.some((result) => modeOf(result) === name),
    );
    if (!modes.includes(mode)) [mode] = modes;
    const ofMode = all.filter((result) => modeOf(result) === mode);
    const nameOf = (/** @type {Result} */ result) => variantOf(app, t, result);
    const variants = [...new Set(ofMode.map(nameOf))];
    // At first, the list that Play would add to.
    const best = app.records.best(optionsOf(mode, app.settings.values));
    const chosen = variant ?? nameOf(ofMode.find(({ date }) => date === best?.date) ?? ofMode[0]);
    const results = ofMode.filter((result) => nameOf(result) === chosen);
    const { length } = results[0];
    const history = mode === "daily" ? ofMode.filter((result) => result.length === length) : results;

    const picker = select(variants, String, chosen, (name) => show(mode, name));
    picker.setAttribute("aria-label", t("variant"));
    const tab = (/** @type {Mode} */ name) =>
      button(app.t(name), () => show(name), { "aria-pressed": name === mode });
    const hasVariants = variants.length > 1 || chosen !== app.t(mode);
    return {
      choices: h(
        "div",
        { class: "tabs lists", role: "group", "aria-label": app.t("mode") },
        ...modes.map(tab),
        hasVariants && picker,
      ),
      best: section(t("bestTen"), bestTen(app, results, t)),
      progress: section(
        t("progress"),
        history.length > 1 ? chart(history, t, app.language) : h("p", "about", t("oneGame")),
      ),
    };
  }

  /** @param {string} name @param {number} added */
  function onImport(name, added) {
    show(mode);
    app.notify(translate()("imported", name, added));
  }

  /** @param {Translate} t */
  function contents(t) {
    const { results, totals } = listRecords(app.records);
    const rest = [totals.games > 0 && lifetime(t, totals), files(app, t, onImport)];
    if (!results.length) return [emptyState(t), ...rest];
    const { choices, best, progress } = lists(t, results);
    return [choices, h("div", "columns", best, h("div", "column", progress, ...rest))];
  }

  return (signal) => {
    const t = translate();
    const body = h("div", "column");
    const draw = () =>
      fill(body, ...(engine === "ready" ? contents(t) : [h("p", "about", app.t("cannotOpen"))]));
    /** @param {typeof engine} outcome */
    const settle = (outcome) => {
      engine = outcome;
      if (!signal.aborted) draw();
    };
    if (engine !== "loading") draw();
    else if (!app.isLoaded) settle("failed");
    else {
      load().then(
        () => settle("ready"),
        () => settle("failed"),
      );
    }
    const node = sheet(app, t("records"), body);
    node.classList.add("records");
    return { node };
  };
}
