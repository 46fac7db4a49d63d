// What a player can see of a game, in the words of the Tetris Bot Protocol.

/** @import { Game } from "../../engine/index.js" */

const KINDS = [..."IJLOSTZ"];
const CELL_NAMES = [null, ...KINDS, "G"];
const ROWS = 40;
const COLUMNS = 10;

/** Counts the bag as a player can: by remembering the pieces that have been shown. */
export class BagCounter {
  /** @type {string[]} */
  #shown = [];
  #beganHolding;

  /** @param {boolean} beganHolding */
  constructor(beganHolding) {
    this.#beganHolding = beganHolding;
  }

  /**
   * Call this for every piece, before hold is used.
   * @param {Pick<import("../../engine/types.js").State, "pieces" | "hold" | "current" | "next">} state
   * @returns {string[]} what is left in the bag after the last preview
   */
  look({ pieces, hold, current, next }) {
    const dealtBefore = pieces + Number(hold !== null && !this.#beganHolding);
    [...(current + next)].forEach((kind, index) => (this.#shown[dealtBefore + index] = kind));
    const drawn = this.#shown.slice(this.#shown.length - (this.#shown.length % KINDS.length));
    return KINDS.filter((kind) => !drawn.includes(kind));
  }
}

/** @param {Game} game @param {BagCounter} [bag] none if the pieces did not begin with a bag */
export function positionOf(game, bag) {
  const state = game.state();
  // A cell that is marked as the falling piece or its ghost has no name, and so is empty.
  const cells = Array.from(game.field().subarray(0, ROWS * COLUMNS), (cell) => CELL_NAMES[cell] ?? null);
  return {
    board: Array.from({ length: ROWS }, (_, y) => cells.slice(y * COLUMNS, (y + 1) * COLUMNS)),
    queue: [state.current, ...state.next],
    hold: state.hold,
    combo: state.lastLock?.lines ? state.combo + 1 : 0,
    back_to_back: state.backToBack,
    garbage: state.waiting,
    ...(bag && { randomizer: { type: "seven_bag", bag_state: bag.look(state) } }),
  };
}
