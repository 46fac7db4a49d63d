// Today: a routine of 5, 10 or 20 minutes. Each step is another screen, opened over this one. See docs/today.md.
import { h } from "../../../base/dom.js";
import { momentsOf, ownDay, searchForBlunders } from "../../../game/blunders.js";
import { retryOf } from "../../../game/moments.js";
import { partnerLabel, partnerName } from "../../../game/partners.js";
import { GAMES } from "../../../play/history.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link, primary } from "../../../ui/widgets.js";
import { CATALOGUE } from "../drills.js";
import { DRILL_PROGRESS, ROUTINES, progressIn } from "../stored.js";
import { wording } from "../text.js";
import { attackOf, keepRoutine, plan, prepare, routineOn, standingsOf, streakOn } from "./routine.js";
import { TODAY_TEXT } from "./text.js";
import "./today.css";

/** @import { Context } from "../../../ui/types.js" */
/** @import { Standing } from "./routine.js" */

const LENGTHS = /** @type {const} */ ([5, 10, 20]);
const USUAL_MINUTES = 10;

/** The rules that the player has chosen, if versus has them. @param {Context} context */
const rulesOf = ({ settings }) => (settings.values.rules === "all-spin" ? "all-spin" : undefined);

/** @param {Context} context @param {Standing} step */
function nameOf(context, { kind, id = "", partner = 1 }) {
  const t = wordsOf(context, TODAY_TEXT);
  if (kind === "mistakes") return t("mistakes");
  if (kind === "match") return t("match", partnerName(context, partner));
  const name = wording(context, CATALOGUE[id].name);
  return kind === "warmUp" ? t("warmUp", name) : name;
}

/** What came of a step that is over. @param {Context} context @param {Standing} step */
function outcomeOf(context, { kind, id, before, done, wins, isSkipped }) {
  const t = wordsOf(context, TODAY_TEXT);
  if (isSkipped) return t("skipped");
  if (kind === "match") return t("score", wins, done - wins);
  const points = [before, id && progressIn(context.database, id)].flatMap((it) =>
    it && it.rating ? Math.round(it.rating[0]) : [],
  );
  return (
    t("solved", wins, done) +
    (points.length > 0 ? t(points.length > 1 ? "rated" : "firstRated", points.join(" → ")) : "")
  );
}

/** @param {Context} context @param {Standing} step @param {boolean} isNext @param {number} attack the player's, a minute */
function itemOf(context, step, isNext, attack) {
  const t = wordsOf(context, TODAY_TEXT);
  const { kind, done, count, isDone, isSkipped, partner } = step;
  const why = kind === "warmUp" && step.why !== "strongest" ? "easyStart" : step.why;
  const size = partner ? t("firstTo", count) : done > 0 ? `${done} / ${count}` : `× ${count}`;
  return h(
    "li",
    { class: isDone && !isSkipped && "done", "aria-current": isNext && "step" },
    h("b", {}, nameOf(context, step)),
    h("span", "size", isSkipped ? "–" : isDone ? "✓" : size),
    h("small", {}, isDone ? outcomeOf(context, step) : t(why, Math.round(attack))),
    !isDone && partner !== undefined && h("small", {}, partnerLabel(context, partner, rulesOf(context))),
  );
}

/** @param {Context} context @param {Standing} step */
async function take(context, { id, before, count, partner, left }) {
  const { navigate, database, games } = context;
  if (id)
    return navigate.go("drill", { id, set: { from: before?.tries ?? 0, count }, countdown: COUNTDOWN_MS });
  if (!partner) {
    const moments = await momentsOf(database, left);
    return moments.length > 0 && navigate.go("retry", retryOf(moments, true));
  }
  const terms = { opponent: partner, botSpeed: "auto", firstTo: count };
  const saved = games.list().find(({ more }) => more?.opponent === partner && more?.firstTo === count);
  if (saved) navigate.go("versus", { ...saved.route.params, saved: { id: saved.id } });
  else navigate.go("versus", { terms, rules: rulesOf(context), isNew: true, countdown: COUNTDOWN_MS });
}

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const { database, settings, navigate } = context;
  const t = wordsOf(context, TODAY_TEXT);
  await prepare(database);
  // A routine that runs past midnight belongs to the day on which it began.
  const isLate = params.day === ownDay() - 1 && routineOn(database, params.day)?.isDone === false;
  const day = isLate ? params.day : ownDay();
  navigate.update({ day });
  const searching = new AbortController();
  signal.addEventListener("abort", () => searching.abort());
  let [isLooking, looks] = [false, 0];

  async function look() {
    const kept = routineOn(database, day);
    const routine = kept ?? (await plan(database, day, settings.values.routine || USUAL_MINUTES));
    return {
      routine,
      hasBegun: Boolean(kept),
      steps: await standingsOf(database, day, routine),
      attack: await attackOf(database),
    };
  }
  let seen = await look();
  async function lookAgain() {
    const mine = ++looks;
    const found = await look();
    if (mine !== looks || signal.aborted) return;
    seen = found;
    screen.refresh();
  }

  /** @param {Standing} step */
  function begin(step) {
    searching.abort();
    settings.change({ routine: LENGTHS.find((minutes) => minutes === seen.routine.minutes) });
    if (!seen.hasBegun) keepRoutine(database, day, { ...seen.routine, startedAt: Date.now() });
    take(context, step);
  }

  /** @param {number} at */
  function skip(at) {
    const steps = seen.routine.steps.map((step, index) =>
      index === at ? { ...step, isSkipped: true } : step,
    );
    keepRoutine(database, day, { ...seen.routine, steps });
  }

  function contents() {
    const { routine, hasBegun, steps, attack = 0 } = seen;
    const [at, streak] = [steps.findIndex(({ isDone }) => !isDone), streakOn(database, day)];
    const isFinished = at < 0 && steps.some(({ isSkipped }) => !isSkipped);
    // Planning again would lose what has been done.
    const mayPlanAgain = steps.every(({ done, isSkipped }) => done <= 0 || isSkipped);
    const lengths = LENGTHS.map((minutes) =>
      button(t("minutes", minutes), () => (settings.change({ routine: minutes }), lookAgain()), {
        "aria-pressed": minutes === routine.minutes,
      }),
    );
    const heading = [isFinished && t("finished"), streak > 0 && t("streak", streak)]
      .filter(Boolean)
      .join(" · ");
    return [
      heading && h("h3", "streak", heading),
      !hasBegun && h("div", { class: "tabs", role: "group", "aria-label": t("length") }, ...lengths),
      h(
        "ol",
        "steps",
        ...steps.map((step, index) => itemOf(context, step, hasBegun && index === at, attack)),
      ),
      at >= 0 && primary(hasBegun ? t("next") : t("start"), () => begin(steps[at])),
      at < 0 && !isFinished && h("p", "about", t("nothing")),
      isFinished && primary(t("menu"), () => navigate.back()),
      isFinished && link(context, t("progress"), "records"),
      hasBegun &&
        !isFinished &&
        h(
          "div",
          "tabs",
          at >= 0 && button(t("skip"), () => skip(at)),
          mayPlanAgain && button(t("anew"), () => database.put(ROUTINES, String(day))),
        ),
      !hasBegun && h("p", { class: "about", role: "status" }, isLooking && t("looking")),
    ];
  }

  const screen = new Screen(context, signal, () => {
    const node = sheet(context, t("today"), ...contents());
    node.classList.add("today");
    return { node };
  });
  for (const collection of [GAMES, DRILL_PROGRESS, ROUTINES]) database.watch(collection, signal, lookAgain);
  if (!seen.hasBegun)
    searchForBlunders(database, searching.signal, () => ((isLooking = true), screen.refresh()))
      .catch(() => {})
      .then(() => void (isLooking && ((isLooking = false), lookAgain())));
  return screen;
}
