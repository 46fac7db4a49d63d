// One moment of a finished game, played again. See docs/coach.md.
import { h } from "../../../base/dom.js";
import { formatTime } from "../../../base/text.js";
import { replaysIn } from "../../../engine/pasted.js";
import { load } from "../../../engine/training.js";
import { ExerciseScreen } from "../../../exercise/screen.js";
import { findSaved } from "../../../game/autosave.js";
import { adviceOf } from "../../../game/hint.js";
import { wordsOf } from "../../../ui/text.js";
import { startCoach } from "../../../workers/coach.js";
import { noteTry } from "../../../game/blunders.js";
import { retryOf } from "../../../game/moments.js";
import { momentOf, retryTask } from "./source.js";
import { RETRY_TEXT } from "./text.js";

/** @import { Moment } from "./source.js" */

/** A clock cannot stop while it takes input, but at this speed nothing falls. */
const CREEPING = 1e-6;

const seconds = (/** @type {number} */ ms) => (ms / 1000).toFixed(2);

/** @param {ExerciseScreen} screen @param {Moment} moment @param {number} toGo @returns {import("../../../exercise/caption.js").Words} */
function wordsFor({ table: { context }, exercise }, { kind, graded, end, took }, toGo) {
  const t = wordsOf(context, RETRY_TEXT);
  const { mode, over, end: ending, combo, backToBack, waiting } = exercise.game.state();
  const { reason, details } = exercise.verdict;
  const [aim, about] = {
    better: [t("betterTask", graded.number), exercise.placed === 0 ? t("waits") : ""],
    quicker: [t("quickerTask", graded.number), t("took", seconds(took.time), took.presses)],
    survive: [t("surviveTask"), t("until", formatTime(end, 0))],
  }[kind];
  const why = details?.hint?.move
    ? h("span", "advice", t("fewerKeys"), adviceOf(context, details.hint))
    : details?.reason
      ? t(details.reason)
      : details && t("versusGame", seconds(details.time), details.presses, seconds(took.time), took.presses);
  const facts = [
    combo > 0 && t("combo", combo),
    backToBack && t("backToBack"),
    waiting > 0 && kind !== "survive" && t("waiting", waiting),
    toGo > 0 && t("toGo", toGo),
  ];
  const isPastIt = over && (exercise.placed > 1 || !reason);
  return {
    name: t(mode),
    aim,
    verdict: isPastIt
      ? t(ending === "goal" ? "finished" : "over")
      : reason && t(/** @type {"found"} */ (reason)),
    comment: reason ? why : about,
    note: facts.filter(Boolean).join(" · "),
  };
}

/** Keeps the clock back until the first key, and sounds each verdict. @param {ExerciseScreen} screen @param {Moment} moment @returns {import("../../../game/table.js").Part} */
function pacing(screen, { kind, target }) {
  const { table, exercise } = screen;
  /** @type {number | undefined} */
  let keysAtWait;
  let { outcome: sounded } = exercise.verdict;
  return {
    onRun() {
      if (kind !== "better") return;
      keysAtWait = table.own.read().keys;
      table.loop.clock.run(performance.now(), CREEPING);
    },
    onFrame({ keys }) {
      if (keysAtWait === undefined || keys === keysAtWait) return;
      keysAtWait = undefined;
      table.loop.clock.run(performance.now(), 1);
    },
    arrange(layout) {
      const { outcome } = exercise.verdict;
      layout.stats = kind === "survive" ? layout.stats.slice(0, 2) : [];
      if (target && exercise.placed === 0) table.stage.advise([], target);
      if (outcome !== sounded && outcome && outcome !== "judging")
        table.context.sound.cue(outcome === "solved" ? "win" : "fault");
      sounded = outcome;
    },
  };
}

/** Its private `rest` are the moments that follow, and `isDrill` makes the first try count. @type {import("../../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const { navigate, database, devices } = context;
  const { rest = [], isDrill = Boolean(findSaved(context, "retry", params)?.more?.isDrill) } = params;
  const [replay] = replaysIn(params.replay ?? "");
  const kind = params.task === "quicker" || params.task === "survive" ? params.task : "better";
  const [ask, index] = [startCoach(signal), Number(params.piece ?? 1) - 1];
  const [moment] = await Promise.all([momentOf(ask, replay, { index, kind }), load()]);
  if (!moment) throw Object.assign(new Error(`#/retry?piece=${params.piece}`), { code: "no-screen" });
  signal.throwIfAborted();

  const t = wordsOf(context, RETRY_TEXT);
  const task = retryTask(ask, moment, () => !devices.usesGestures);
  if (isDrill && kind === "better") task.record = (isWon) => noteTry(database, replay, index, isWon);
  /** @type {ExerciseScreen} */
  const screen = new ExerciseScreen(context, signal, {
    name: "retry",
    params,
    task,
    progress: () => ({ isScratch: true, more: { isDrill } }),
    words: () => wordsFor(screen, moment, rest.length),
    choices: () => ({
      next:
        rest.length > 0
          ? { label: t("onward"), action: () => navigate.replace("retry", retryOf(rest, true)) }
          : (screen.exercise.state === "solved" || (isDrill && screen.exercise.isCounted)) &&
            !screen.exercise.canPlay && { label: t("done"), action: () => navigate.back() },
    }),
  });
  Object.assign(screen.table, { hasGame: true, hasCountdown: kind !== "better" });
  screen.table.node.classList.add("retry", "tall");
  screen.table.attach(pacing(screen, moment));
  return screen.open();
}
