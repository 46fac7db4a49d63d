import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { decodeFumen, encodeFumen, solvePerfectClear } from "../../dist/core.js";
import { root } from "../../scripts/lib/shell.js";

const OPENER = { board: "###.....##/###....###/###...####/###....###", lines: 4, queue: "I,*p4" };

test("the opener's chance is the one that guides print, and higher with 180° turns", async () => {
  const [plain, flipped] = await Promise.all([OPENER, { ...OPENER, flips: true }].map(solvePerfectClear));
  assert.deepEqual([plain.solved, plain.total, plain.failing.length], [711, 840, 129]);
  assert.ok(flipped.solved > plain.solved && flipped.failing.every((queue) => plain.failing.includes(queue)));
});

test("the small set covers every solved queue, and needs each of its solutions", async () => {
  const { solved, solutions, smallSet, failing } = await solvePerfectClear({ ...OPENER, solutions: true });
  const covered = (indices) => new Set(indices.flatMap((index) => solutions[index].queues));
  assert.equal(new Set([...covered(smallSet), ...failing]).size, 840);
  for (const index of smallSet) assert.ok(covered(smallSet.filter((other) => other !== index)).size < solved);
  assert.deepEqual((await decodeFumen(solutions[0].fumen))[0].board, solutions[0].board);
});

test("a solution shows its full rows, its queues and the piece left over", async () => {
  const { solutions, leftover, lines } = await solvePerfectClear({
    board: "###....###/##########",
    queue: "[ITO]p2",
    solutions: true,
  });
  const [{ board, queues, leftover: kept }] = solutions;
  assert.deepEqual(
    [lines, board, queues, kept],
    [2, ["###IIII###", "##########"], ["IO", "IT", "OI", "TI"], "OT"],
  );
  assert.deepEqual([leftover.T, leftover.I], [2, 0]);
});

test("a board and a pattern read as people paste them", async () => {
  const fumen = await encodeFumen([{ board: OPENER.board.split("/") }]);
  for (const board of [
    `https://fumen.zui.jp/?${fumen}`,
    `4\r\n${OPENER.board.replaceAll("/", "\r\n").replaceAll("#", "X").replaceAll(".", "_")}\r\n`,
  ])
    for (const queue of [" i *P4\n", "I，＊p4", '"I,[^]p4;I,[IJLOSTZ]p4;"'])
      assert.equal((await solvePerfectClear({ board, queue })).solved, 711);
});

test("a refusal names its cause", async () => {
  for (const [change, message] of [
    [{ lines: 3 }, /^board has cells above the 3/],
    [{ lines: 5 }, /^board has 26 empty cells/],
    [{ lines: 7 }, /^lines must/],
    [{ hold: "no" }, /^hold must/],
    [{ queue: "*p3" }, /^queue is too short: the goal needs 4 pieces, and it has 3/],
    [{ queue: "*p8" }, /^queue must pick from 1 to 7/],
    [{ queue: "[TI" }, /^queue has a \[/],
    [{ queue: "*p4;*p5" }, /different lengths/],
    [{ queue: "Q" }, /^queue has "Q"/],
    [{ queue: undefined }, /^queue must be text/],
    [{ board: "", queue: "*p7,*p4" }, /at most 1000000 queues/],
  ])
    await assert.rejects(solvePerfectClear({ ...OPENER, ...change }), { message });
});

test("a search reports progress, and gives no count when it is stopped", async () => {
  const stop = new AbortController();
  const long = { board: "##........", lines: 5, queue: "IJLOSTZ,*p6", solutions: true };
  await assert.rejects(solvePerfectClear({ ...long, signal: stop.signal, onProgress: () => stop.abort() }), {
    name: "AbortError",
  });
  assert.equal((await solvePerfectClear(OPENER)).solved, 711);
});

test("the command prints the chance, or JSON, or what is wrong", () => {
  const run = (...args) =>
    spawnSync(process.execPath, ["scripts/stackwell.js", "solve", ...args], { cwd: root, encoding: "utf8" });
  assert.match(run(OPENER.board, "-q", OPENER.queue, "--solutions").stdout, /^84\.64% \(711\/840\)[^]*v115@/);
  assert.equal(JSON.parse(run(OPENER.board, "-q", "*p4", "--no-hold", "--json").stdout).total, 840);
  const { status, stderr } = run(OPENER.board, "--lines", "9");
  assert.deepEqual([status, /lines must/.test(stderr), /^Usage/.test(run("--help").stdout)], [1, true, true]);
});
