// The words and buttons of an exercise, from its state.
import { adviceOf } from "../game/hint.js";

/** @import { ExerciseScreen } from "./screen.js" */
/** @import { Choice, Panel } from "./panel.js" */

/**
 * A source's own words.
 * @typedef {object} Words
 * @property {string} [name] of the exercise, which stays at the top
 * @property {string} aim
 * @property {string} [verdict] in place of the usual word for an outcome
 * @property {Node | string} [comment]
 * @property {string} [note]
 * @property {string} [answer] the label of the button that shows it
 * @property {number} [firstPage] of the answer
 */

export const BUTTONS = [
  "back",
  "previous",
  "following",
  "undo",
  "retry",
  "main",
  "hint",
  "solution",
  "next",
  "more",
];

/** @param {ExerciseScreen} screen @returns {Parameters<Panel["show"]>[0]} */
export function wordsFor({ t, table, exercise, terms }) {
  const { state, verdict, hint, page = 0, task } = exercise;
  const own = terms.words();
  const isOver = (state === "solved" || state === "failed") && (!verdict.playsOn || Boolean(own.verdict));
  const usual = t(state === "solved" ? state : verdict.reason === "astray" ? "astray" : "failed");
  const isPaging = state === "answer" && task.answer.length > 1;
  const heading = own.verdict && state !== "answer" ? own.verdict : isOver ? usual : own.aim;
  return {
    name: own.name,
    heading: state === "solved" && task.record && !exercise.wasWon ? t("uncounted", heading) : heading,
    tone: isOver ? (state === "solved" ? "won" : "lost") : "",
    comment: (state !== "answer" && hint && adviceOf(table.context, hint)) || own.comment || "",
    note: isPaging ? `${page + 1} / ${task.answer.length}` : (own.note ?? ""),
    playing: table.loop.isLive,
  };
}

/** @param {ExerciseScreen} screen @returns {Parameters<Panel["show"]>[1]} */
export function choicesOf(screen) {
  const { t, table, exercise, terms } = screen;
  const { navigate } = table.context;
  const { state, page = 0, task, canPlay } = exercise;
  const { next, more, sequel } = terms.choices?.() ?? {};
  const { answer = t("solution") } = terms.words();
  const [isLive, isAnswer] = [table.loop.isLive, state === "answer"];
  const isPaging = isAnswer && task.answer.length > 1;
  const isDone = state === "solved" && !canPlay;
  /** @type {Choice} */
  const retry = { label: t("retry"), action: () => (table.pause(), screen.askToRetry()) };
  const isFresh = !screen.hasBegun || (isAnswer && terms.taskFrom);
  const play = { label: t(isFresh ? "play" : "resume"), action: () => screen.play() };
  /** @type {Choice} */
  const main = isLive
    ? { label: t("pause"), picture: "pause", action: () => table.pause() }
    : isDone && next
      ? { ...next, label: next.onward ?? next.label }
      : screen.canResume
        ? play
        : retry;
  const hasAnswer = task.answer.length > 1 || task.answer.some(({ piece }) => piece);
  return {
    back: Boolean(navigate.from) && { label: t("back"), picture: "left", action: () => navigate.back() },
    previous: isPaging && {
      label: t("previous"),
      picture: "left",
      action: () => screen.showAnswer(page - 1),
    },
    following: isPaging && {
      label: t("following"),
      picture: "right",
      action: () => screen.showAnswer(page + 1),
    },
    // A paused game has no room for every button.
    undo: screen.hasBegun &&
      !task.hasNoUndo &&
      !isAnswer &&
      (isLive || !next || (state === "failed" && !canPlay)) && {
        label: t("undo"),
        picture: "undo",
        action: () => screen.undo(),
      },
    retry: screen.hasBegun && main !== retry && { ...retry, picture: "retry" },
    main,
    hint: isLive &&
      table.rules.hasCoach && { label: t("hint"), picture: "hint", action: () => screen.hint() },
    solution:
      (isDone && sequel) ||
      (!isLive &&
        !isAnswer &&
        hasAnswer &&
        (!isDone || terms.taskFrom) && { label: answer, action: () => screen.showAnswer() }),
    next: next && !isDone && { ...next, picture: "ahead" },
    more: !isLive && !isPaging && more && { ...more, picture: "list" },
  };
}
