// The diagram that an element's attributes describe.
import { downloaded } from "../../../engine/module.js";
import { Crop } from "../../../exercise/crop.js";
import { describeControls, describeGoal } from "../../../exercise/instructions.js";
import { positionTask } from "../../../exercise/position-task.js";
import { ExerciseScreen } from "../../../exercise/screen.js";
import { isBundled } from "../../../ui/site.js";

/** @typedef {import("../../../exercise/position-task.js").Content} Content */

/** @param {Content} content */
const hasPieces = ({ pages }) => pages.some(({ piece }) => piece);

/** @param {import("../../../ui/types.js").Page} page @returns {Promise<(page: number) => Content>} the diagram from one of its pages on */
async function readerOf({ rules, fumen, options: given }) {
  const options = { ...given, rules };
  if (!fumen && !isToBuild(given.goal)) return () => ({ options, pages: [] });
  const { openDiagram } = await downloaded("fumen", import("../../../engine/fumen.js"));
  const readFrom = await openDiagram({ ...given, fumen });
  return (page) => {
    const read = readFrom(page);
    return {
      ...read,
      follow: read.options.target && read.follow,
      options: { ...options, goal: undefined, ...read.options },
    };
  };
}

const isToBuild = (goal = "") => /^(match|build)$/i.test(goal);

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, _, signal) {
  const { page, settings, navigate } = context;
  const read = await readerOf(page);
  signal.throwIfAborted();
  let first = Number(page.fumenPage ?? 1) - 1;
  let content = read(first);
  // Steps that solve a goal are its answer, and not places to start from.
  const hasStarts = !page.options.goal || (isToBuild(page.options.goal) && !hasPieces(content));

  /** @param {number} from */
  function taskFrom(from) {
    const isMidway = hasPieces(content) && screen.hasBegun && exercise.canPlay;
    if (from === first || isMidway) return undefined;
    [content, first] = [read(from), from];
    return positionTask(settings, content);
  }

  /** A picture's steps each have their words. A puzzle's would give its answer away. */
  function pageInPlay() {
    const steps = content.pages.flatMap(({ piece }, index) => (piece && index >= first ? index : []));
    return (content.options.goal === "match" && exercise.placed > 0 && steps[exercise.placed]) || first;
  }

  function makeDrill() {
    const { board, queue, hold, goal } = content.options;
    const game = exercise.task.newGame();
    const wanted = exercise.task.judge(game, {}).wanted?.board;
    game.free();
    navigate.go("maker", { position: { board, queue, hold, goal, wanted } });
  }

  /** @type {ExerciseScreen} */
  const screen = new ExerciseScreen(context, signal, {
    name: "",
    params: { isNew: true },
    task: positionTask(settings, content),
    taskFrom: hasStarts && content.pages.length > 1 ? taskFrom : undefined,
    isFreePlay: !content.options.goal,
    words: () => ({
      aim: describeGoal(context, exercise.game.state().goal ?? "free"),
      comment:
        exercise.canPlay || exercise.state === "answer"
          ? content.pages[exercise.page ?? pageInPlay()]?.comment
          : "",
      note: describeControls(table),
      answer: screen.t(hasStarts && !hasPieces(content) ? "pages" : "solution"),
      firstPage: first,
    }),
    choices: () => ({
      more: navigate.has("maker") &&
        !isBundled &&
        screen.hasBegun && { label: screen.t("makeDrill"), action: makeDrill },
    }),
  });
  const { exercise, table } = screen;
  new Crop(table, exercise, () => ({ hasQueue: Boolean(content.options.queue) }));
  screen.open();
  // A picture to build is shown whole, but a puzzle's pages are its answer.
  const { goal, board } = content.options;
  const isPicture =
    goal === "match" && !hasPieces(content) && String(content.pages[first]?.board) !== String(board);
  if (!goal || isPicture) exercise.showAnswer(first);
  return table;
}
