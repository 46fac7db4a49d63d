// A player who clears lines, through real key or touch events. The thinking is done in Node, off the page's thread.
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { dist } from "../scripts/lib/shell.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ turns: number, shift: number }} Plan */

const { init, Game } = await import(pathToFileURL(`${dist}/core.js`).href);
await init();

const PRESS_MS = 70;
const FRAME_MS = 16;

/** @param {number} cell */
const isBlock = (cell) => cell > 0 && !(cell & 0x30);

/** Height, holes and bumps; and it keeps the last column open for four lines. @param {Uint8Array} cells */
function badness(cells) {
  let [total, before] = [0, NaN];
  for (let x = 0; x < 10; x++) {
    const filled = Array.from({ length: 22 }, (_, y) => isBlock(cells[y * 10 + x]));
    const height = filled.lastIndexOf(true) + 1;
    total += height + 8 * (height - filled.filter(Boolean).length);
    total += x === 9 ? height : Math.abs(height - before) || 0;
    before = height;
  }
  return total;
}

/** @param {Page} page @returns {Promise<Plan | undefined>} nothing once the game is over */
export async function planOn(page) {
  const { cells, current, over } = await page.evaluate(() => {
    const { game } = Object(document.querySelector("stackwell-game"));
    return { cells: [...game.field().slice(0, 180)], ...game.state() };
  });
  if (over) return undefined;
  const marks = cells.map((/** @type {number} */ cell) => (isBlock(cell) ? "#" : ".")).join("");
  const board = marks.match(/.{10}/g).reverse();
  const trials = Array.from({ length: 40 }, (_, index) => {
    const plan = { turns: Math.floor(index / 10), shift: (index % 10) - 4 };
    const game = new Game({ mode: "practice", board, queue: current });
    for (const action of actionsOf(plan)) for (const pressed of [true, false]) game.input(action, pressed, 0);
    const cost = badness(game.field());
    game.free();
    return { ...plan, cost };
  });
  return trials.reduce((best, trial) => (trial.cost < best.cost ? trial : best));
}

/** @param {Plan} plan @returns {("cw" | "left" | "right" | "hardDrop")[]} */
const actionsOf = ({ turns, shift }) => [
  ...Array(turns).fill("cw"),
  ...Array(Math.abs(shift)).fill(shift < 0 ? "left" : "right"),
  "hardDrop",
];

const KEYS = { cw: "ArrowUp", left: "ArrowLeft", right: "ArrowRight", hardDrop: "Space" };

/** @param {Page} page @returns {Promise<(plan: Plan) => Promise<void>>} */
export async function byKeys(page) {
  return async (plan) => {
    for (const action of actionsOf(plan)) {
      await page.keyboard.press(KEYS[action], { delay: PRESS_MS / 2 });
      await sleep(PRESS_MS / 2);
    }
  };
}

/** Taps to turn, drags to move and flicks to drop. @type {typeof byKeys} */
export async function byGestures(page) {
  const session = await page.context().newCDPSession(page);
  const cell = Math.max(22, Object(await page.locator("[part=board]").first().boundingBox()).width / 10);
  /** Like a finger, it does not wait for the page. @param {"touchStart" | "touchMove" | "touchEnd"} type @param {{ x: number, y: number }[]} touchPoints */
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  /** @param {number} x @param {number} across @param {number} down @param {number} steps */
  async function stroke(x, across, down, steps) {
    const sent = [send("touchStart", { x, y: 200 })];
    for (let step = 1; step <= steps; step++) {
      await sleep(FRAME_MS);
      sent.push(send("touchMove", { x: x + (across * step) / steps, y: 200 + (down * step) / steps }));
    }
    await sleep(steps ? FRAME_MS : PRESS_MS / 2);
    await Promise.all([...sent, send("touchEnd"), sleep(PRESS_MS)]);
  }
  return async ({ turns, shift }) => {
    for (let turn = 0; turn < turns; turn++) await stroke(230, 0, 0, 0);
    if (shift) await stroke(170, shift * cell, 0, 3 * Math.abs(shift));
    await stroke(170, 0, 200, 4);
  };
}
