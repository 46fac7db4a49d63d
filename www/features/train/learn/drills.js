// Learn's lists of drills.
import { h } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { lookup } from "../../../base/lookup.js";
import { messages } from "../../../base/text.js";
import { CATALOGUE, drillIn, keyOf } from "../drills.js";
import { forgetDrill, ownDrills, progressIn } from "../stored.js";
import { DRILL_WORDS, describeProgress, wording } from "../text.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { ask } from "../../../ui/question.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link } from "../../../ui/widgets.js";
import { drawStill, stillNode } from "../../../view/still.js";

const LIST_TEXT = messages({
  ...DRILL_WORDS,
  openers: ["Openers", "开局定式"],
  own: ["Your own", "自定义"],
  forget: ["Delete {0}", "删除{0}"],
  forgetTitle: ["Delete this drill?", "删除这个练习？"],
  keep: ["Keep it", "保留"],
  lose: ["Delete it", "删除"],
});

/** What stands for a drill that has no board of its own. @type {Record<string, string>} */
const EMBLEMS = lookup({
  lines: "##.....###/###IIII###",
  flat: "##SS...###/#SS#######/#########.",
  "dig-four": "####I#####/####I#####/####I#####/####I#####/#.########",
  slot: "###....###/##TTT#####/###T######",
  roof: "JJJ......./##....####/##...#####/###.######",
  skim: "#####LLL##/#####L####/###.######/###.######",
  spike: "###ZZ..###/####ZZ####/#.########/#.########/#.########",
  donate: "##.....ZZ./####TTT#ZZ/#####T####/#########./#########.",
  "perfect-clears": "######LLLI/######LOOI/#######OOI/#########I",
  "t-spins": "####....##/###TTT####/####T#####",
  downstack: "##..JJJ.##/######J###/###.######/#######.##",
  "4-wide": "###....###/###....###/###.SS.###/###SS..###",
  pressure: "#.########/#.########/######.###/######.###/###.######",
});

/** @param {import("../../../ui/types.js").Context} context @param {import("../../../ui/screen.js").Screen} screen */
export function drillSections(context, screen) {
  const { database, navigate } = context;
  const t = wordsOf(context, LIST_TEXT);

  /** @param {import("../drills.js").Drill} given @param {string} name @param {string} [about] */
  function entry(given, name, about) {
    const drill = { ...CATALOGUE[given.id ?? ""]?.drill, ...given };
    const board =
      (EMBLEMS[given.id ?? ""] ?? drill.board?.split(";")[0] ?? "").match(/[.#IJLOSTZ]{10}/g) ?? [];
    const progress = progressIn(database, keyOf(given));
    const record = progress.rating
      ? t("rating", Math.round(progress.rating[0]))
      : describeProgress(t, drill, progress);
    return h(
      "button",
      {
        type: "button",
        title: about,
        onclick: () => navigate.go("drill", { ...given, countdown: COUNTDOWN_MS }),
      },
      stillNode(drawStill({ board: board.slice(-6) }, 6)),
      h("span", {}, name, record && h("small", "record", record)),
    );
  }
  /** @param {string} text */
  function ownEntry(text) {
    const drill = drillIn(text);
    const name = drill.name ?? t("ownDrill");
    const forget = () => forgetDrill(database, text);
    const confirm = () =>
      ask(screen, { title: t("forgetTitle"), about: name, keep: [t("keep")], lose: [t("lose"), forget] });
    return h(
      "div",
      "saved-drill",
      entry(drill, name, drill.queue),
      button(icon("close"), confirm, { class: "icon", "aria-label": t("forget", name) }),
    );
  }
  const listed = (/** @type {boolean} */ areOpeners) =>
    Object.entries(CATALOGUE)
      .filter(([, { drill }]) => (drill.goal === "build") === areOpeners)
      .map(([id, { name, about }]) => entry({ id }, wording(context, name), wording(context, about)));
  const saved = ownDrills(database);
  const tools = h("div", "tabs", link(context, t("maker"), "maker"), link(context, t("solver"), "solver"));
  return [
    h("h3", {}, t("drills")),
    h("div", "drills", ...listed(false)),
    tools,
    h("h3", {}, t("openers")),
    h("div", "drills", ...listed(true)),
    saved.length > 0 && h("h3", {}, t("own")),
    h("div", "drills", ...saved.map(ownEntry)),
  ];
}
