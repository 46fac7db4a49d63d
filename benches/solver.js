// The perfect-clear solver, natively and in wasm, on the cases in STACKWELL_CASES or else on a few well-known set-ups.
// SOLVER_PEERS may name executables, split by commas, to time beside them. Each reads a case a line, as
// benches/solver.rs does, and prints the queues solved and its milliseconds, with - for what it cannot give.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/lib/shell.js";
import { dice } from "../tests/seeded.js";
import { median, report } from "./report.js";

/** @typedef {{ board: string[], lines: number, queue: string, hold: boolean }} Case */
/** @typedef {{ solved: number, ms: number }[]} Run */

const ROUNDS = 5;
const FIRST_SOLUTIONS = 301;
const PLAIN = { hold: true, flips: false, kicks: "stackwell" };
const SET_UPS = [
  ["###.....##/###....###/###...####/###....###", "I,*p4"],
  ["######..../######..../######..../######....", "*p7"],
  ["####....../####....../####....../####......", "*p7"],
];

/** @param {string} file */
const linesOf = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** @returns {Case[]} */
function readCases() {
  const folder = process.env.STACKWELL_CASES;
  if (!folder)
    return SET_UPS.map(([board, queue]) => ({ board: board.split("/"), lines: 4, queue, hold: true }));
  return linesOf(path.join(folder, "perfect-clears.jsonl"));
}

/** @param {string} program @param {string[]} args @param {Case[]} cases @returns {Run} */
function runProgram(program, args, cases) {
  const input = cases
    .map(
      ({ board, lines, queue, hold }) =>
        `${board.join("/") || ".........."} ${lines} ${queue.replaceAll(" ", ",")} ${hold}\n`,
    )
    .join("");
  const output = execFileSync(program, args, {
    cwd: root,
    input,
    encoding: "utf8",
    stdio: ["pipe", "pipe", "ignore"],
  });
  return output
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number))
    .map(([solved, ms]) => ({ solved, ms }));
}

/** Each case's median. @param {() => Run} run @returns {Run} */
function typical(run) {
  const runs = Array.from({ length: ROUNDS }, run);
  return runs[0].map(({ solved }, index) => ({ solved, ms: median(runs.map((each) => each[index].ms)) }));
}

/** @param {Run} run @param {(index: number) => boolean} [counts] */
const sumOf = (run, counts = () => true) =>
  run.reduce((sum, { ms }, index) => sum + (counts(index) ? ms : 0), 0);

export default async function solver() {
  const folder = path.join(root, "build/drills");
  const wasm = await import(pathToFileURL(path.join(folder, "bindings.js")).href);
  wasm.initSync({ module: readFileSync(path.join(folder, "bindings_bg.wasm")) });
  /** @param {Case} each */
  function inWasm({ board, lines, queue, hold }) {
    const start = performance.now();
    const { solved } = wasm.solve(
      { ...PLAIN, board: board.join("/"), queue, hold },
      lines,
      "",
      false,
      () => false,
    );
    return { solved, ms: performance.now() - start };
  }
  const cases = readCases();
  const cargo = ["bench", "--quiet", "--features", "bot", "--bench", "solver", "--"];
  const ours = {
    native: typical(() => runProgram("cargo", cargo, cases)),
    "native, with all solutions": typical(() => runProgram("cargo", [...cargo, "--solutions"], cases)),
    wasm: typical(() => cases.map(inWasm)),
  };
  for (const [name, run] of Object.entries(ours))
    report(`${cases.length} cases, ${name}`, `${sumOf(run).toFixed(0)} ms`);
  for (const peer of process.env.SOLVER_PEERS?.split(",") ?? []) {
    const theirs = runProgram(peer, [], cases);
    if (theirs.some(({ solved }, index) => solved >= 0 && solved !== ours.wasm[index].solved))
      throw new Error(`${peer} counts otherwise`);
    const counts = (/** @type {number} */ index) => theirs[index].ms >= 0;
    report(
      `${path.basename(peer)}, on ${cases.filter((_, index) => counts(index)).length} of them`,
      `${sumOf(theirs, counts).toFixed(0)} ms`,
    );
    for (const [name, run] of Object.entries(ours)) {
      const ratios = run.flatMap(({ ms }, index) => (counts(index) ? theirs[index].ms / ms : []));
      report(
        `  times as fast, ${name}`,
        `${(sumOf(theirs, counts) / sumOf(run, counts)).toFixed(0)} in all, ${median(ratios).toFixed(0)} at the median`,
      );
    }
  }

  const bags = typical(() => [inWasm({ board: [], lines: 4, queue: "*p7,*p4", hold: true })]);
  report("Two whole bags from an empty board, wasm", `${sumOf(bags).toFixed(0)} ms`);
  const pictures = process.env.STACKWELL_CASES
    ? linesOf(path.join(process.env.STACKWELL_CASES, "cover.jsonl"))
    : [];
  const covers = typical(() =>
    pictures.map(({ board, queue }) => {
      const start = performance.now();
      return {
        solved: wasm.cover({ ...PLAIN, board, queue }, false, () => false).covered,
        ms: performance.now() - start,
      };
    }),
  );
  report(`Cover, ${pictures.length} cases, wasm`, `${sumOf(covers).toFixed(1)} ms`);

  const { below } = dice(1);
  const bag = (left = [..."IJLOSTZ"]) => [...left].map(() => left.splice(below(left.length), 1)).join("");
  const firsts = Array.from(
    { length: FIRST_SOLUTIONS },
    () => inWasm({ board: [], lines: 4, queue: bag() + bag().slice(0, 4), hold: true }).ms,
  );
  const typicalMs = median(firsts);
  report(
    "First solution, empty board, 11 pieces, wasm",
    `${typicalMs.toFixed(2)} ms median, ${Math.max(...firsts).toFixed(1)} ms at worst`,
    { target: "20 ms", met: typicalMs <= 20 },
  );
}
