// Reads the packed buffer that src/frame.rs writes.
import { readLock } from "./events.js";

/** @import { End, Frame, Mode, State } from "./types.js" */

const CELLS = 400;
const PREVIEWS = 5;
/** @type {Mode[]} */
const MODES = ["marathon", "classic", "practice", "sprint", "ultra", "dig", "survival", "versus"];
/** @type {(End | null)[]} */
const ENDS = [null, "block-out", "lock-out", "push-out", "goal", "out-of-pieces"];
const GOALS = [
  null,
  "lines-",
  "tspin-single",
  "tspin-double",
  "tspin-triple",
  "tetris",
  "perfect-clear",
  "match",
];

/**
 * @param {DataView} data
 * @param {number} index
 */
const slot = (data, index) => data.getFloat64(CELLS + index * 8, true);

/** @param {number} kind */
const letter = (kind) => "IJLOSTZ".charAt(kind - 1);

/** @returns {Frame} An empty frame, to be filled again and again by `readFrame`. */
export function createFrame() {
  const frame = /** @type {Frame} */ ({
    next: new Uint8Array(PREVIEWS),
    nextShape: new Uint16Array(PREVIEWS),
  });
  const blank = new Uint8Array(2 * CELLS);
  return fillFrame(frame, blank, new DataView(blank.buffer));
}

/**
 * @param {Frame} frame
 * @param {Uint8Array} bytes
 * @param {DataView} data The same bytes
 */
export function fillFrame(frame, bytes, data) {
  frame.cells = bytes;
  frame.time = slot(data, 0);
  frame.score = slot(data, 1);
  frame.lines = slot(data, 2);
  frame.level = slot(data, 3);
  frame.pieces = slot(data, 4);
  frame.linesLeft = slot(data, 5);
  frame.current = slot(data, 6);
  frame.centreX = slot(data, 7);
  frame.centreY = slot(data, 8);
  frame.lockLeft = slot(data, 9);
  frame.stackHeight = slot(data, 10);
  frame.combo = slot(data, 11);
  frame.keysHeld = slot(data, 12);
  frame.revision = slot(data, 13);
  frame.over = slot(data, 14) > 0;
  frame.holdEnabled = slot(data, 15) > 0;
  frame.holdUsed = slot(data, 16) > 0;
  frame.classic = slot(data, 17) > 0;
  frame.backToBack = slot(data, 18) > 0;
  frame.nextCount = slot(data, 22);
  frame.hold = slot(data, 23);
  frame.holdShape = slot(data, 24);
  frame.canUndo = slot(data, 35) > 0;
  frame.canRedo = slot(data, 36) > 0;
  frame.attack = slot(data, 21);
  frame.keys = slot(data, 39);
  frame.faults = slot(data, 40);
  frame.riseIn = slot(data, 41);
  frame.timeLeft = slot(data, 42);
  frame.waiting = slot(data, 44);
  for (let index = 0; index < PREVIEWS; index++) {
    frame.next[index] = slot(data, 25 + 2 * index);
    frame.nextShape[index] = slot(data, 26 + 2 * index);
  }
  return frame;
}

/**
 * @param {Frame} frame
 * @param {DataView} data The buffer that the frame was filled from
 * @param {Float64Array | undefined} lastLock
 * @returns {State}
 */
export function readState(frame, data, lastLock) {
  const { time, score, lines, level, pieces, combo, backToBack, attack, keys, faults, over } = frame;
  const lock = lastLock && readLock("lock", lastLock);
  const goal = GOALS[slot(data, 37)];
  return {
    mode: MODES[slot(data, 19)],
    seed: slot(data, 20),
    daily: slot(data, 43) < 0 ? null : slot(data, 43),
    time,
    score,
    lines,
    level,
    pieces,
    combo,
    backToBack,
    attack,
    waiting: frame.waiting,
    keys,
    faults,
    over,
    end: ENDS[slot(data, 14)],
    goal: goal && goal + (slot(data, 38) || ""),
    current: letter(frame.current) || null,
    hold: letter(frame.hold) || null,
    next: Array.from(frame.next, letter).join(""),
    lastLock: lock
      ? {
          kind: letter(lock.kind),
          cells: lock.cells,
          lines: lock.lines,
          spin: lock.spin,
          attack: lock.attack,
        }
      : null,
  };
}
