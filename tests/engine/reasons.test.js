// Each reason that the coach gives is checked on the board, by code that shares nothing with it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { reviewReplay } from "../../dist/core.js";

const COLUMNS = [...Array(10).keys()];

/** Rows of booleans from the floor up, after a move and its clear. */
function play(board, move) {
  const rows = Array.from({ length: 44 }, (_, y) =>
    COLUMNS.map((x) => (board.at(-1 - y) ?? "")[x] > "" && board.at(-1 - y)[x] !== "."),
  );
  for (const [x, y] of move?.cells ?? []) rows[y][x] = true;
  const left = rows.filter((row) => row.includes(false));
  const heights = COLUMNS.map((x) => left.findLastIndex((row) => row[x]) + 1);
  const covered = COLUMNS.map((x) => left.slice(0, heights[x]).filter((row) => !row[x]).length);
  const sum = (numbers) => numbers.reduce((one, other) => one + other);
  return {
    placed: rows,
    heights,
    covered,
    lines: rows.length - left.length,
    height: Math.max(...heights),
    holes: sum(covered),
    steps: sum(heights.slice(1).map((height, x) => Math.abs(height - heights[x]))),
    gaps: COLUMNS.filter((x) => Math.min(heights[x - 1] ?? 99, heights[x + 1] ?? 99) >= heights[x] + 3)
      .length,
  };
}

const isSpinOf =
  (lines) =>
  ({ better, line, theirs, played, mine }) =>
    better.kind === "T" &&
    line[0].isSpin &&
    theirs.lines === lines &&
    (played.kind !== "T" || mine.lines <= lines);

/** Every slot for a spin has one. */
const hasOverhang = ({ holes }) => holes > 0;

const TRUE_IF = {
  toppedOut: ({ isLast }) => isLast,
  missedPerfectClear: ({ theirs, mine }) => theirs.height === 0 && mine.height > 0,
  missedSpinSingle: isSpinOf(1),
  missedSpinDouble: isSpinOf(2),
  missedSpinTriple: isSpinOf(3),
  missedTetris: ({ theirs, mine }) => theirs.lines === 4 && mine.lines < 4,
  blockedWell: ({ before, mine }) =>
    COLUMNS.some(
      (x) => before.heights[x] === Math.min(...before.heights) && mine.covered[x] > before.covered[x],
    ),
  spoiledSlot: ({ before, theirs }) => hasOverhang(before) && hasOverhang(theirs),
  wastedT: ({ played, line }) =>
    played.kind === "T" && line.slice(1).some(({ move, isSpin }) => move.kind === "T" && isSpin),
  hole: ({ before, mine }) => mine.holes > before.holes,
  buriedHole: ({ before, played }) =>
    played.cells.some(([x, y]) => before.covered[x] > 0 && before.placed.slice(0, y).some((row) => !row[x])),
  brokeBackToBack: ({ mine, theirs, line }) =>
    mine.lines > 0 && mine.lines < 4 && (theirs.lines % 4 === 0 || line[0].isSpin || theirs.height === 0),
  missedClear: ({ mine, theirs }) => theirs.lines > mine.lines,
  tooHigh: ({ before, mine, theirs }) =>
    mine.height > 12 && mine.height > Math.max(before.height, theirs.height),
  deepGap: ({ before, mine, theirs }) => mine.gaps > Math.max(1, before.gaps, theirs.gaps),
  rough: ({ before, mine, theirs }) => mine.steps > Math.max(before.steps, theirs.steps),
  outlook: () => true,
};

/** The reasons that it met. */
async function check(text, which) {
  const verdicts = await reviewReplay(text, which);
  return verdicts.flatMap((verdict, index) => {
    const { reason, grade, cost, played, better, line } = verdict;
    assert.equal(Boolean(reason), grade !== "best" && grade !== "good");
    if (!reason) return [];
    const [before, mine, theirs] = [undefined, played, better].map((move) => play(line[0].board, move));
    const facts = { ...verdict, before, mine, theirs, isLast: index === verdicts.length - 1 };
    assert.ok(TRUE_IF[reason](facts) && cost > 0, JSON.stringify(verdict));
    return reason;
  });
}

test("every reason given in the frozen games is true", async () => {
  const met = new Set();
  for (const name of ["marathon", "sprint", "ultra", "dig", "versus-1", "all-spin"])
    for (const reason of await check(
      readFileSync(new URL(`../samples/${name}.replay`, import.meta.url), "utf8"),
    ))
      met.add(reason);
  assert.ok(met.size >= 7, [...met].join());
});

const folder = process.env.STACKWELL_REPLAYS;
test("every reason given in real games is true", { skip: !folder }, async () => {
  const matches = readdirSync(folder).filter((name) => name.endsWith(".ttrm"));
  const met = new Set();
  for (const name of matches.filter((_, index) => index % Number(process.env.REASONS_EVERY ?? 12) === 0))
    for (const reason of await check(readFileSync(path.join(folder, name), "utf8"))) met.add(reason);
  assert.ok(met.size >= 7, [...met].join());
});
