// Results from independent implementations, read from the folder that STACKWELL_CASES names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, coverSetups, decodeFumen, init, solvePerfectClear } from "../../dist/core.js";

await init();

const folder = process.env.STACKWELL_CASES;
const skip = folder === undefined && "STACKWELL_CASES is not set";
const ACTIONS = { sonic: "softDrop", down: "softDrop", rotate: "cw", swap: "hold" };

function readCases(name) {
  const lines = readFileSync(join(folder, name), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

function tap(game, key) {
  const { time } = game.state();
  game.input(ACTIONS[key] ?? key, true, time);
  game.input(ACTIONS[key] ?? key, false, time);
}

const asSet = (cells) => cells.map(String).sort();
const keysOf = (text) => text.split(" ").filter(Boolean);

test("modern.jsonl", { skip }, () => {
  for (const { board, piece, keys, cells, lines, spin } of readCases("modern.jsonl")) {
    const game = new Game({ mode: "practice", board, queue: piece, handling: { softDrop: Infinity } });
    for (const key of [...keysOf(keys), "hardDrop"]) tap(game, key);
    const lock = game.state().lastLock;
    const label = `${board.join("/")} ${piece} ${keys}`;
    assert.deepEqual([asSet(lock.cells), lock.lines, lock.spin], [asSet(cells), lines, spin], label);
    game.free();
  }
});

for (const name of ["all-spin.jsonl", "retro.jsonl", "master.jsonl"]) {
  test(name, { skip }, () => {
    for (const { rules, board, piece, queue = piece, locks, ...only } of readCases(name)) {
      const game = new Game({ mode: "practice", rules, board, queue, handling: { softDrop: Infinity } });
      for (const { keys, cells, ...expected } of locks ?? [only]) {
        for (const key of [...keysOf(keys), "hardDrop"]) tap(game, key);
        const found = { ...game.state(), ...game.state().lastLock };
        const label = `${board.join("/")} ${queue} ${keys}`;
        assert.deepEqual(asSet(found.cells), asSet(cells), label);
        assert.deepEqual(
          Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])),
          expected,
          label,
        );
      }
      game.free();
    }
  });
}

test("fumen.jsonl", { skip }, async () => {
  for (const { input, pages } of readCases("fumen.jsonl")) {
    assert.deepEqual(await decodeFumen(input), pages, input);
  }
});

const stepMs = (game) => [500, 300, 200, 100][game.state().level - 1];

function classicStep(game) {
  game.tick(game.state().time + stepMs(game));
  if (game.state().current === null) game.tick(game.state().time + 100);
}

function classicOutcome(game) {
  const { score, over, current, next } = game.state();
  const field = [...game.field().subarray(0, 400)];
  const rows = Array.from({ length: 40 }, (_, y) =>
    field.slice(y * 10, y * 10 + 10).reduce((row, byte) => row + (".IJLOSTZ#"[byte] ?? "."), ""),
  );
  const board = rows.slice(0, rows.findLastIndex((row) => /[^.]/.test(row)) + 1).reverse();
  const cells = field.flatMap((byte, index) => (byte & 0x10 ? [[index % 10, Math.floor(index / 10)]] : []));
  return {
    board,
    score,
    over,
    stepMs: stepMs(game),
    ...(!over && { piece: current, next, cells: asSet(cells) }),
  };
}

test("classic.jsonl", { skip }, () => {
  for (const { board, queue, keys, expect } of readCases("classic.jsonl")) {
    const game = new Game({ mode: "classic", board, queue });
    for (const key of keysOf(keys)) {
      if (key === "step") classicStep(game);
      else tap(game, key);
    }
    assert.deepEqual(classicOutcome(game), {
      ...expect,
      ...(expect.cells && { cells: asSet(expect.cells) }),
    });
    game.free();
  }
});

test("perfect-clears.jsonl", { skip }, async () => {
  for (const { total, solved, ...problem } of readCases("perfect-clears.jsonl")) {
    for (const solutions of total > 1 && total < 6000 ? [false, true] : [false]) {
      const report = await solvePerfectClear({ ...problem, solutions });
      assert.deepEqual([report.total, report.solved], [total, solved], JSON.stringify(problem));
    }
  }
});

test("cover.jsonl", { skip }, async () => {
  for (const { id, board, fumen, queue, total, covered, listed, queues } of readCases("cover.jsonl"))
    for (const given of [board, fumen]) {
      const report = await coverSetups({ boards: [given], queue });
      assert.deepEqual([report.total, report.covered], [total, covered], `${id} ${given}`);
      const failing = new Set(report.failing);
      assert.ok(
        queues.every((each) => failing.has(each) === (listed === "failing")),
        id,
      );
    }
});

test("minimal.jsonl", { skip }, async () => {
  for (const { id, board, lines, queue, solved, solutions, minimum } of readCases("minimal.jsonl")) {
    const report = await solvePerfectClear({ board, lines, queue, solutions: true });
    const covered = new Set(report.smallSet.flatMap((index) => report.solutions[index].queues));
    const found = [covered.size, report.solutions.length, report.smallSet.length, report.isSmallest];
    assert.deepEqual(found, [solved, solutions, minimum, true], id);
  }
});
