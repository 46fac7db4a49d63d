// One of Learn's puzzles.
import { messages } from "../../../base/text.js";
import { Crop } from "../../../exercise/crop.js";
import { describeControls, describeGoal } from "../../../exercise/instructions.js";
import { ExerciseScreen } from "../../../exercise/screen.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { wordsOf } from "../../../ui/text.js";
import { wording } from "../text.js";
import { puzzleTask } from "./puzzle-task.js";
import { PUZZLES } from "./puzzles.js";

const PUZZLE_TEXT = messages({ next: ["Next puzzle", "下一题"] });

/** @type {import("../../../ui/types.js").Open} */
export function open(context, params, signal) {
  const index = PUZZLES.findIndex(({ id }) => id === params.id);
  if (index < 0) throw Object.assign(new Error(`#/puzzle?id=${params.id ?? ""}`), { code: "no-screen" });
  const [puzzle, following] = PUZZLES.slice(index);
  const { navigate, settings } = context;
  /** @type {ExerciseScreen} */
  const screen = new ExerciseScreen(context, signal, {
    name: "puzzle",
    params,
    task: puzzleTask(puzzle, settings),
    words() {
      const [goal, title] = [describeGoal(context, puzzle.goal), wording(context, puzzle.title)];
      return {
        name: goal.toLowerCase().includes(title.toLowerCase()) ? undefined : title,
        aim: goal,
        comment: exercise.state === "solved" ? "" : wording(context, puzzle.hint),
        note: describeControls(table),
      };
    },
    choices: () => ({
      next: following &&
        exercise.state === "solved" && {
          label: wordsOf(context, PUZZLE_TEXT)("next"),
          action: () => navigate.replace("puzzle", { id: following.id, countdown: COUNTDOWN_MS }),
        },
    }),
  });
  const { exercise, table } = screen;
  new Crop(table, exercise, () => ({ hasQueue: true }));
  table.attach({
    onEnd: () => exercise.state === "solved" && settings.edit("solved", puzzle.id, () => true),
  });
  return screen.open();
}
