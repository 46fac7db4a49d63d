// Long play: memory, listeners and audio nodes must stay flat, and large inputs must cost in proportion.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../scripts/lib/browsers.js";
import { serve } from "../scripts/lib/serve.js";
import { dist, root } from "../scripts/lib/shell.js";
import { report } from "./report.js";

const HOUR_MS = 3600000;
const PIECE_MS = 500;

/** A fresh copy of a wasm module, with its memory. @param {string} name @returns {Promise<Record<string, any>>} */
async function load(name) {
  const folder = path.join(root, "build", name);
  const bindings = await import(`${pathToFileURL(path.join(folder, "bindings.js"))}?${Math.random()}`);
  const { memory } = bindings.initSync({ module: readFileSync(path.join(folder, "bindings_bg.wasm")) });
  return { ...bindings, megabytes: () => (memory.buffer.byteLength / 1e6).toFixed(1) };
}

/** core.js, and the size of its wasm memory. */
async function loadCore() {
  const { instantiate } = WebAssembly;
  /** @type {WebAssembly.Memory} */
  let memory;
  WebAssembly.instantiate = /** @type {any} */ (
    async (/** @type {WebAssembly.Module} */ module, /** @type {any} */ imports) => {
      const instance = await instantiate(module, imports);
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      return instance;
    }
  );
  const core = await import(`${pathToFileURL(path.join(dist, "core.js"))}?${Math.random()}`);
  await core.init();
  WebAssembly.instantiate = instantiate;
  return { ...core, megabytes: () => (memory.buffer.byteLength / 1e6).toFixed(1) };
}

/** @returns {Promise<string[]>} the replay after one hour and after ten */
async function tenHours() {
  const [core, brain] = [await loadCore(), await load("bot")];
  brain.learn("attack", readFileSync(path.join(root, "src/bot/weights/attack.bin")));
  const game = new core.Game({ lines: Infinity, mode: "practice", seed: 1, handling: { softDrop: 1 } });
  const replays = [];
  let inputs = 0;
  for (let time = 0; time <= 10 * HOUR_MS; time += PIECE_MS) {
    const { current, next, hold, over, chain } = game.state();
    if (over) throw new Error(`The bot topped out after ${time} ms.`);
    const pieces = [current + next, hold].join(" ");
    const bot = new brain.Bot(game.field(), pieces, false, Uint32Array.of(0, chain, 0, 6, 0));
    // To save time it thinks only when the stack is getting high.
    if (
      game
        .field()
        .subarray(120, 130)
        .some((/** @type {number} */ cell) => cell > 0 && cell < 16)
    )
      bot.think(100);
    const keys = bot.keys();
    bot.free();
    for (const key of [...keys, "hardDrop"]) {
      for (let count = key === "sonic" ? 20 : 1; count > 0; count--, inputs += 2) {
        for (const pressed of [true, false])
          game.input(key === "sonic" || key === "down" ? "softDrop" : key, pressed, time);
      }
    }
    if (time !== HOUR_MS && time !== 10 * HOUR_MS) continue;
    const memory = `game ${core.megabytes()} MB, bot ${brain.megabytes()} MB`;
    replays.push(game.replay());
    report(`Wasm memory after ${time / HOUR_MS} h (${inputs} inputs)`, memory);
  }
  return replays;
}

/** @param {string} what @param {string[]} texts the usual size, and ten times it @param {() => Promise<Record<string, any>>} open @param {(module: Record<string, any>, text: string) => unknown} read */
async function scaling(what, texts, open, read) {
  const results = [];
  for (const text of texts) {
    const module = await open();
    const times = [0, 1, 2].map(() => {
      const started = performance.now();
      read(module, text);
      return performance.now() - started;
    });
    results.push(`${text.length} characters: ${Math.min(...times).toFixed(1)} ms, ${module.megabytes()} MB`);
  }
  report(`Reading ${what}`, results.join("; "));
}

async function inBrowser() {
  const [server, browser] = [await serve(dist), await launchChromium()];
  const page = await browser.newPage({ serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await page.goto(server.url);
  await session.send("Performance.enable");
  /** @param {string} name @param {number} count @param {() => Promise<unknown>} once */
  async function repeat(name, count, once) {
    /** @type {Record<string, number>[]} */
    const readings = [];
    for (const times of [20, count, count]) {
      for (let done = 0; done < times; done++) await once();
      await page.waitForTimeout(2000);
      for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
      readings.push(
        Object.fromEntries(
          (await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
        ),
      );
    }
    const change = (/** @type {string} */ metric, unit = 1) =>
      readings.map((reading) => Math.round(reading[metric] / unit)).join(" → ");
    report(
      name,
      `heap ${change("JSHeapUsedSize", 1000)} kB, nodes ${change("Nodes")}, listeners ${change("JSEventListeners")}, audio nodes ${change("AudioHandlers")}`,
    );
  }
  await repeat("500 restarts, twice", 500, async () => {
    await page.evaluate(`document.querySelector("stackwell-game").start()`);
    await page.keyboard.press("Space");
  });
  await repeat("200 insertions and removals, twice", 200, async () => {
    await page.evaluate(`document.body.appendChild(document.createElement("stackwell-game")).start()`);
    await page.keyboard.press("Space");
    await page.evaluate(`void document.body.lastElementChild.remove()`);
  });
  await browser.close();
  server.close();
}

export default async function run() {
  await scaling("a replay", await tenHours(), loadCore, (core, text) => core.Game.fromReplay(text).free());
  const fumens = [400, 4000].map((pages) => `v115@${"vhAAgH".repeat(pages)}`);
  await scaling(
    "a fumen",
    fumens,
    () => load("fumen"),
    (module, text) => module.decodeFumen(text),
  );
  await inBrowser();
}
