import { createFrame, readFrame } from "../engine/index.js";
import { LETTERS, blocksOf } from "../view/still.js";
import { Target } from "./target.js";

/** @import { Frame } from "../engine/frame.js" */

/** Room above the stack for a piece on its end. */
const HEADROOM = 4;
const FEWEST_ROWS = 7;
const ALL_ROWS = 22;

/** @param {import("../view/still.js").Position} position @returns {Frame} */
function frameOf({ board, piece }) {
  const cells = new Uint8Array(400);
  for (const [x, y, letter] of blocksOf(board)) cells[y * 10 + x] = LETTERS.indexOf(letter);
  for (const [x, y] of piece?.cells ?? []) cells[y * 10 + x] = LETTERS.indexOf(piece?.kind ?? ".");
  return { ...createFrame(), cells, stackHeight: Math.ceil((cells.findLastIndex(Boolean) + 1) / 10) };
}

/** Shows an exercise's board, or a page of its answer, cropped to the rows that matter. */
export class Crop {
  /** It grows with the stack, and shrinks only when play starts again. */
  #rows = 0;
  #table;
  #exercise;
  #terms;
  #target;

  /**
   * @param {import("../game/table.js").Table} table
   * @param {import("./exercise.js").Exercise} exercise
   * @param {() => { rows?: number, hasQueue: boolean }} terms the fewest rows to show, and whether the pieces were chosen
   */
  constructor(table, exercise, terms) {
    this.#table = table;
    this.#exercise = exercise;
    this.#terms = terms;
    this.#target = new Target(table.stage);
    table.attach(this);
  }

  onRun() {
    this.#rows = 0;
  }

  /** @param {Frame} frame */
  onFrame({ current, stackHeight }) {
    this.#target.stress(current);
    if (stackHeight + HEADROOM > this.#rows && this.#rows < ALL_ROWS) this.#table.arrange();
  }

  /** @param {import("../game/table.js").Layout} layout */
  arrange(layout) {
    const { page, task, wanted, game } = this.#exercise;
    const { rows: fewest = FEWEST_ROWS, hasQueue } = this.#terms();
    const frame = readFrame(game, createFrame());
    const isPicture = page !== undefined || (!this.#table.hasGame && !hasQueue);
    const pages = page === undefined ? [] : task.answer;
    const heights = pages.flatMap(({ board, piece }) => [
      board.length,
      ...(piece?.cells ?? []).map(([, y]) => y + 1),
    ]);
    const needed = heights.reduce(
      (most, each) => Math.max(most, each),
      Math.max(frame.stackHeight, wanted?.board.length ?? 0),
    );
    const rows = Math.max(this.#rows, fewest, needed + HEADROOM);
    this.#rows = rows < 20 ? rows : ALL_ROWS;
    if (isPicture) {
      // Without a queue, the pieces are not part of the picture.
      const cells = frame.cells.map((cell) => (cell & 0x30 ? 0 : cell));
      const picture = page === undefined ? { ...frame, cells, nextCount: 0 } : frameOf(pages[page]);
      layout.read = () => picture;
    }
    layout.stats = [];
    layout.scene = {
      rows: this.#rows,
      bare:
        isPicture || (hasQueue && frame.nextCount === 0 && !frame.holdEnabled && this.#exercise.placed === 0),
    };
    this.#target.show(page === undefined ? wanted : undefined, this.#rows, frame.current);
  }
}
