import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { coverSetups, decodeFumen, encodeFumen, findSetups, solvePerfectClear } from "../../dist/core.js";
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
    [{ board: "", queue: "*p7,*p4", solutions: true }, /at most 1000000 queues/],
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

test("the commands read files, state their terms, and name a file that is missing or empty", (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "stackwell-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "field.txt": "4\r\nXXXXXX____\r\nXXXXXX____",
    // As Windows PowerShell writes it.
    "patterns.txt": Buffer.from("\ufeff# all\r\n*p7", "utf16le"),
    "empty.txt": "\n",
  };
  for (const name in files) writeFileSync(path.join(folder, name), files[name]);
  function run(...args) {
    const { stdout, stderr } = spawnSync(
      process.execPath,
      [path.join(root, "scripts/stackwell.js"), ...args],
      { cwd: folder, encoding: "utf8" },
    );
    return stdout + stderr;
  }
  assert.match(
    run("solve", "field.txt", "-q", "patterns.txt"),
    /960\/5040\) of queues clear 4 lines.\n.*with hold, SRS, no 180/,
  );
  assert.match(
    run("solve", "lost.txt") + run("solve", "empty.txt"),
    /no file lost.txt[^]*empty.txt is empty/,
  );
  assert.match(run("cover", "v115@vhGXKJWyBNpBToB0fBJnBCjB", "--mirror"), /build one of these[^]*2520\/5040/);
  assert.match(run("setup", "IIII......", "-q", "*"), /Ways: 1\.[^]*\(1\/7\) build it/);
});

const P = "XXX_____XX\nXXX____XXX\nXXX___XXXX\nXXX____XXX";
const chance = async (options) => {
  const { solved, total, lines } = await solvePerfectClear(options);
  return `${solved}/${total} in ${lines}`;
};
const pageOf = (rows, comment = "") => ({ board: rows.split("\n"), comment });

test("solution-finder's files and comments ask what they mean", async () => {
  const two = await encodeFumen([pageOf("XXXXXX____"), pageOf(P)]);
  for (const [options, right] of [
    [{ board: "4\nXXXXXX____\nXXXXXX____", queue: "*p7" }, "960/5040 in 4"],
    [{ board: `# v115@RhH8BeH8LeAgH\n${P}`, queue: "I,*p4" }, "711/840 in 4"],
    [
      { board: `\ufeff#开局\r\n4 # lines\r\n${P} # floor`, queue: "# both\nI,*p4 # held\nT,*p4" },
      "1421/1680 in 4",
    ],
    [{ board: "v115@9gC8EeE8DeF8CeG8DeC8Je5FJ", queue: "*p4" }, "514/840 in 4"],
    [{ board: `${two}#2`, queue: "I,*p4" }, "711/840 in 4"],
    [{ board: two, page: 2, queue: "I,*p4" }, "711/840 in 4"],
    [{ board: await encodeFumen([pageOf(P, "4 -p I,*p4")]) }, "711/840 in 4"],
    [{ board: await encodeFumen([pageOf(P, "#Q=[I](T)JSO")]) }, "1/1 in 4"],
    [{ board: `${two}#2 -c 4 -p I,*p4` }, "711/840 in 4"],
    [{ board: P, queue: "#Q=[I](T)JSO" }, "1/1 in 4"],
  ])
    assert.equal(await chance(options), right, JSON.stringify(options));
  const avoiding = await solvePerfectClear({
    board: await encodeFumen([pageOf(P, "4 --hold avoid -p '*p4'")]),
  });
  assert.deepEqual([avoiding.hold, avoiding.queue, avoiding.kicks], [false, "*p4", "stackwell"]);
  for (const [options, code] of [
    [{ board: two }, "several-set-ups"],
    [{ board: `${two}#2\n${P}` }, "several-set-ups"],
    [{ board: two, page: 3 }, "not-in-range"],
    [{ board: "https://tinyurl.com/2p8abcde" }, "short-link"],
    [{ board: await encodeFumen([pageOf(P, "4 -d harddrop")]) }, "comment-option"],
    [{ board: "####....###" }, "row-width"],
    [{ board: P, save: "T||" }, "bad-save"],
  ])
    await assert.rejects(solvePerfectClear({ queue: "*p7", ...options }), { code });
});

test("our half turns and Jstris's differ", async () => {
  const set = { board: "........##/####..####/###...####/####.#####", lines: 5, queue: "*p7", flips: true };
  assert.deepEqual(
    [await chance(set), await chance({ ...set, kicks: "jstris" })],
    ["4912/5040 in 5", "4884/5040 in 5"],
  );
});

test("a save counts the piece in hold and the rest of its bag, and filters the solutions", async () => {
  const bar = { board: "###....###", queue: "*p7", solutions: true };
  const solved = async (options) => (await solvePerfectClear({ ...bar, ...options })).solved;
  assert.deepEqual(
    await Promise.all(["", "TO", "I", "no T"].map((save) => solved({ save }))),
    [12, 12, 0, 0],
  );
  const [all, kept, either] = await Promise.all(
    ["", "T", "T||O"].map((save) => solvePerfectClear({ ...OPENER, save, solutions: true })),
  );
  assert.ok(
    kept.solved < either.solved && either.solved < all.solved && kept.smallSet.length < all.smallSet.length,
  );
  const seen = kept.solutions.flatMap(({ queues, leftover }) =>
    queues.filter((queue) => queue.includes("T")).map(() => leftover),
  );
  assert.ok(seen.length > 0 && seen.every((leftover) => leftover.includes("T")));
  assert.equal(all.saves.T, kept.solved);
  assert.equal((await solvePerfectClear({ ...OPENER, save: "T" })).solved, kept.solved);
});

test("two whole bags are counted", async () => {
  assert.equal(await chance({ queue: "*p7,*p4" }), "4233600/4233600 in 4");
});

test("cover counts each set-up, its mirror image, and all together", async () => {
  const stacked = await coverSetups({
    boards: ["OO......../OOL......./LLL......."],
    queue: "[OLJ]p2",
    hold: false,
    mirror: true,
  });
  assert.deepEqual(
    [stacked.covered, stacked.setups.map((each) => each.covered), stacked.failing],
    [2, [1, 1], ["JL", "LJ", "OJ", "OL"]],
  );
  assert.deepEqual(
    stacked.setups.map(({ board, isMirrored }) => [board[2], isMirrored]),
    [
      ["LLL.......", false],
      [".......JJJ", true],
    ],
  );
  await assert.rejects(coverSetups({ boards: ["TTT......."], queue: "*" }), { code: "broken-picture" });
});

test("set-ups are ranked by cover, and then by the chance to clear with the piece that is left", async () => {
  const { total, setups } = await findSetups({ board: P.replaceAll("X", "I"), queue: "*p7" });
  const opener = setups.find(({ board }) => board[0] === "LLL.....SS");
  assert.deepEqual([total, opener.clear], [5040, { solved: 711, total: 840, lines: 4 }]);
  assert.ok(
    setups.length > 1 && setups.every(({ covered }, at) => at === 0 || covered <= setups[at - 1].covered),
  );
  assert.equal((await coverSetups({ boards: [opener.board], queue: "*p7" })).covered, opener.covered);
  const loose = await findSetups({ board: "OOO......./III.......", margin: "O", queue: "*" });
  assert.deepEqual(loose.setups.map(({ board }) => board[1]).sort(), [
    "JJJ.......",
    "LLL.......",
    "TTT.......",
  ]);
});

test("cover takes solution-finder's page ranges, and set-ups its marks", async () => {
  const fumen = "v115@vhFRQJUGJKJJvMJTNJGBJ";
  const { setups } = await coverSetups({ boards: [`${fumen} ${fumen}#1:3`, `${fumen}#3`], queue: "*p7" });
  assert.deepEqual(
    setups.map(({ covered }) => covered),
    [1680, 384, 720],
  );
  const marked = await findSetups({ board: "2\n+++_______\n***______X", queue: "*" });
  assert.deepEqual([marked.setups.length, marked.covered], [3, 3]);
});
