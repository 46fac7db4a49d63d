// The two things that a branch is for: trying any move, and putting a mistake right. Each words its own exercise.
import { load } from "../../../engine/training.js";
import { adviceOf, askHint } from "../../../game/hint.js";
import { noteTry } from "../../../game/blunders.js";
import { freeTask, momentOf, retryTask } from "../retry/source.js";
import { Branch } from "./branch.js";
import { commentOn, gradeOf } from "./words.js";

/** @import { Advice, Verdict } from "../../../engine/coach.js" */
/** @import { Coaching } from "./coaching.js" */
/** @import { Showing } from "./index.js" */

const PAST_THE_END = 2 ** 31;

/**
 * @typedef {object} Trial
 * @property {number} index of the placement that it takes the place of
 * @property {Branch} branch
 * @property {() => Showing} showing
 * @property {() => Parameters<import("./choices.js").Choices["show"]>} advice
 */

/** Any moves at all. The coach answers each, and advises the next. @param {Coaching} coaching @param {number} index @returns {Promise<() => Trial>} it begins when called */
export async function freePlay(coaching, index) {
  const { t, board, ask, analysis } = coaching;
  const { table } = board;
  const cut = await ask("cut", { replay: analysis.replay, index });
  /** @type {{ placed: number, verdict?: Verdict, advice?: Advice }} */
  let answer = { placed: 0, advice: analysis.verdicts[index] };

  /** @param {Branch} branch */
  async function consult({ exercise: { placed, game } }) {
    const replay = game.replay();
    if (placed === answer.placed) return;
    const asked = (answer = { placed, advice: placed === 0 ? analysis.verdicts[index] : undefined });
    table.context.navigate.update({ tried: { index, replay } });
    if (placed === 0) return;
    const { count } = (asked.advice = await ask("review", { replay, index: PAST_THE_END }));
    const verdict = await ask("review", { replay, index: count - 1 });
    if (asked === answer) answer.verdict = verdict;
    board.refresh();
  }

  return () => {
    const paceOf = (/** @type {number} */ placed) => analysis.verdicts[index + placed]?.time ?? 0;
    const onChange = () => (consult(branch).catch(() => coaching.fail()), board.refresh());
    const branch = new Branch(board, coaching.player, freeTask(cut), { paceOf, onChange });
    /** @returns {Showing} */
    function showing() {
      const [{ verdict, placed }, { canPlay }] = [answer, branch.exercise];
      const usual = t(placed > 0 ? "thinking" : table.context.devices.isTouch ? "byTouch" : "byKeys");
      const heading = verdict ? t("yours", gradeOf(t, verdict)) : t(canPlay ? "yourMove" : "over");
      return [
        {
          heading,
          tone: `${verdict?.grade}-mark`,
          comment: verdict ? commentOn(t, verdict) : usual,
          note: "",
          playing: table.loop.isLive,
        },
        {
          undo: { label: t("takeBack"), picture: "undo", action: () => branch.undo() },
          main: canPlay && !table.loop.isLive && { label: t("goOn"), action: () => branch.resume() },
          next: { label: t("toGame"), action: () => coaching.leaveBranch() },
        },
      ];
    }
    return { index, branch, showing, advice: () => [answer.advice] };
  };
}

/** One of the game's worst moves, to be bettered. @param {Coaching} coaching @param {number[]} indexes @param {number} place among them @param {number} wins at the first try, so far @returns {Promise<(() => Trial) | undefined>} */
export async function mistakeDrill(coaching, indexes, place, wins) {
  const { t, board, ask, analysis, player } = coaching;
  const [{ table }, { replay }, index] = [board, analysis, indexes[place]];
  const [moment] = await Promise.all([momentOf(ask, replay, { index, kind: "better" }), load()]);
  if (!moment) return undefined;
  const { graded } = moment;
  const task = retryTask(ask, moment, () => !table.context.devices.usesGestures);
  task.record = (isWon) => noteTry(table.context.database, replay, index, isWon);

  return () => {
    const branch = new Branch(board, player, task, { paceOf: () => 0, onChange: () => board.refresh() });
    const { exercise } = branch;
    const hint = () =>
      exercise.askHint((text, objective) => askHint(table, player, text, objective)).catch(() => {});
    player.commands.hint = (pressed) => pressed && hint();
    const isLast = place === indexes.length - 1;
    function moveOn() {
      const count = wins + Number(exercise.wasWon);
      if (!isLast) return coaching.learn(place + 1, count);
      coaching.leaveBranch();
      table.context.notify(t("tally", count, indexes.length));
    }
    const next = { label: isLast ? t("done") : t("onward", place + 2, indexes.length), action: moveOn };
    const retry = { label: t("again"), action: () => branch.retry() };

    /** @returns {Showing} */
    function showing() {
      const { state, verdict, hint: shown, canPlay } = exercise;
      const { reason, details } = verdict;
      const [heading, comment] = {
        trying: () => [t("findBetter", graded.number), t("outlined") + commentOn(t, graded)],
        judging: () => [t("thinking"), ""],
        answer: () => ["", ""],
        failed: () => [
          t("yours", t(/** @type {"blunderGrade"} */ (reason ?? "over"))),
          t(details?.reason ?? "over"),
        ],
        solved: () => [
          t(/** @type {"found"} */ (reason)),
          reason === "found" ? t(`${graded.aim}Saved`, Math.max(0.1, graded.cost).toFixed(1)) : "",
        ],
      }[state]();
      const resume = canPlay && !table.loop.isLive && { label: t("goOn"), action: () => branch.resume() };
      return [
        {
          heading,
          tone: state === "solved" ? "best-mark" : "",
          comment: shown ? adviceOf(table.context, shown) : comment,
          note: "",
          playing: table.loop.isLive,
        },
        {
          retry: state === "solved" && { ...retry, picture: "retry" },
          main: state === "solved" ? next : state === "failed" ? retry : resume,
          hint: state !== "solved" && {
            label: t("showMove"),
            action: () => (canPlay || branch.retry(), hint()),
          },
          next: state !== "solved" && next,
        },
      ];
    }
    /** @type {Trial["advice"]} */
    function advice() {
      const { hint: shown, placed } = exercise;
      const move =
        shown && "move" in shown
          ? { cells: shown.move.cells, grade: "best" }
          : { ...graded.played, grade: graded.grade };
      return [undefined, placed === 0 ? move : undefined];
    }
    return { index, branch, showing, advice };
  };
}
