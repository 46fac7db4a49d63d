// Where did the time go?
import { h } from "../../../base/dom.js";
import { formatTime } from "../../../base/text.js";
import { readSteps } from "../../../engine/events.js";
import { replayOf } from "../../../play/history.js";
import { drawChart } from "../../../ui/chart.js";
import { keyTips } from "../../../ui/key-tips.js";
import { drawStill, stillNode } from "../../../view/still.js";
import { wordsOf } from "../../../ui/text.js";
import { VERDICT_TEXT, placeOf } from "../verdict-text.js";
import { retryOf } from "../../../game/moments.js";
import { comparison } from "../../../game/match.js";
import { button, link } from "../../../ui/widgets.js";

/** @import { Turn } from "../../../engine/coach.js" */
/** @import { Inquiry } from "./index.js" */

const CAUSES = /** @type {const} */ (["hesitation", "keys", "misdrop"]);
const SPLITS = 4;
const COSTLIEST = 4;
const HABITS = 3;
/** Less than this is not worth a word. */
const LEAST_LOSS_MS = 100;
/** The pace at a piece is that of this many on either side. */
const SMOOTHING = 3;

const seconds = (/** @type {number} */ ms) => (ms / 1000).toFixed(1);
const lossOf = (/** @type {Turn} */ turn) => turn.hesitation + turn.keys + turn.misdrop;
/** @param {Turn[]} turns @param {(typeof CAUSES)[number]} cause */
const lostTo = (turns, cause) => turns.reduce((sum, turn) => sum + turn[cause], 0);
/** @param {Turn[]} turns */
const mainCause = (turns) => [...CAUSES].sort((one, other) => lostTo(turns, other) - lostTo(turns, one))[0];
/** @param {Turn[]} turns at least one */
const speedOf = (turns) => (1000 * turns.length) / Math.max(1, turns[turns.length - 1].time - turns[0].start);

/** @param {Turn[]} turns */
const paceOf = (turns) =>
  turns.map((_, x) => ({ x, y: speedOf(turns.slice(Math.max(0, x - SMOOTHING), x + SMOOTHING + 1)) }));

/** The best other game that still has its replay. @param {Inquiry} inquiry */
async function rivalOf({ context, options, replays, ask }) {
  const results = await Promise.all(
    context.records
      .list(options)
      .results.map(async (result) => ({ ...result, replay: await replayOf(context.database, result) })),
  );
  const { replay, time } = results.find((result) => result.replay && result.replay !== replays[0]) ?? {};
  if (!replay || !time) return undefined;
  return { time, isSecond: results[0].replay === replays[0], ...(await ask("account", { replay })) };
}

/** The places that most often took too many keys, each with the right ones. @param {Inquiry} inquiry */
function habitList({ context, t, habits, reveal }) {
  const entries = habits.slice(0, HABITS).map(({ move, steps, count, index }) => {
    const label = placeOf(wordsOf(context, VERDICT_TEXT), move);
    const keys = steps > 0 ? keyTips(context, readSteps(steps)) : [t("justDrop")];
    const picture = stillNode(drawStill({ board: [], piece: move }, 4), { "aria-label": label });
    return button(h("span", {}, picture, h("span", "keys", ...keys), h("b", {}, t("times", count))), () =>
      reveal(index),
    );
  });
  return entries.length > 0 && h("div", "habits", h("h3", {}, t("habits")), ...entries);
}

/** @param {Inquiry} inquiry */
export async function sprintReport(inquiry) {
  const { context, t, turns, state, replays, reveal } = inquiry;
  const rival = await rivalOf(inquiry);
  const games = rival ? [turns, rival.turns] : [turns];
  const gap = rival && state.end === "goal" ? state.time - rival.time : undefined;
  const [lost, theirLost = 0] = games.map((game) =>
    CAUSES.reduce((sum, cause) => sum + lostTo(game, cause), 0),
  );
  const costliest = [...turns.keys()]
    .filter((index) => lossOf(turns[index]) >= LEAST_LOSS_MS)
    .sort((one, other) => lossOf(turns[other]) - lossOf(turns[one]))
    .slice(0, COSTLIEST);
  const exercises = costliest.map((index) => ({
    replay: replays[0],
    index,
    task: /** @type {"better" | "quicker"} */ (
      mainCause([turns[index]]) === "misdrop" ? "better" : "quicker"
    ),
  }));

  /** @param {string[]} names */
  function splits(names) {
    const goal = Math.min(inquiry.options.lines ?? Infinity, ...(rival ? [] : [state.lines]));
    const marks = new Set(
      Array.from({ length: SPLITS }, (_, index) => Math.ceil((goal * (index + 1)) / SPLITS)),
    );
    const rows = [...marks].flatMap((lines) => {
      const [own, theirs] = games.map((game) => game.find(({ progress }) => progress >= lines)?.time);
      if (!own || lines === 0) return [];
      const sign =
        theirs &&
        h(
          "span",
          own > theirs ? "behind" : "ahead",
          (own > theirs ? "+" : "−") + seconds(Math.abs(own - theirs)),
        );
      const cells = [formatTime(own, 1), ...(theirs && sign ? [formatTime(theirs, 1), sign] : [])];
      return [/** @type {[string, string]} */ ([t(lines === 1 ? "oneLine" : "nLines", lines), ...cells])];
    });
    return rows.length > 0 && comparison(t("splits"), rival ? [...names, t("gap")] : names, rows);
  }

  /** @param {number} index */
  const placement = (index) =>
    button(
      h(
        "span",
        {},
        h("b", {}, t("piece", index + 1)),
        h(
          "small",
          {},
          `${t(mainCause([turns[index]]))} · ${t("seconds", seconds(turns[index][mainCause([turns[index]])]))}`,
        ),
      ),
      () => reveal(index),
    );

  inquiry.show(() => {
    const names = rival ? [t("thisGame"), t(rival.isSecond ? "nextBest" : "ownBest")] : [t("thisGame")];
    const cause = mainCause(turns);
    const isSlower = gap !== undefined && gap > 0 && lost - theirLost < gap / 2;
    const pace = drawChart({
      series: [
        { shape: "line", ink: "quiet", name: names[1], points: paceOf(rival?.turns ?? []) },
        { shape: "line", ink: "main", name: t("ownPace"), points: paceOf(turns) },
      ],
      width: Math.max(...games.map(({ length }) => length)) - 1,
      across: [t("piece", 1), t("piece", Math.max(...games.map(({ length }) => length)))],
      summary: t("paceChart"),
    });
    const losses = comparison(t("lost"), names, [
      ...CAUSES.map(
        (each) =>
          /** @type {[string]} */ ([
            t(each),
            ...games.map((game) => t("seconds", seconds(lostTo(game, each)))),
          ]),
      ),
      [t("faults"), ...games.map((game) => String(game.filter(({ extraKeys }) => extraKeys > 0).length))],
    ]);
    return {
      question: t("sprintQuestion"),
      answer: [
        gap === undefined
          ? ""
          : t(gap > 0 ? "behind" : rival?.isSecond ? "ahead" : "beyond", seconds(Math.abs(gap))),
        state.over && state.end !== "goal"
          ? t("unfinished")
          : lost < LEAST_LOSS_MS
            ? t("steady")
            : t(`${cause}Most`, seconds(lostTo(turns, cause))),
        isSlower ? t("slower", ...games.map((game) => speedOf(game).toFixed(2))) : "",
      ],
      columns: [
        [habitList(inquiry), losses, splits(names)],
        [
          pace,
          costliest.length > 0 &&
            h(
              "div",
              { class: "costliest", role: "group", "aria-label": t("costliest") },
              ...costliest.map(placement),
            ),
          costliest.length > 0 && link(context, t("drillSlowest"), "retry", () => retryOf(exercises, true)),
        ],
      ],
    };
  });
}
