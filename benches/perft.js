// Move generation. PERFT_PEER may name an executable to time beside it: it is given the
// queue as its only argument, and must print the count.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { root, run } from "../scripts/lib/shell.js";
import { median, report } from "./report.js";

/** Each queue with its known count, and how many times to run it. */
const QUEUES = [
  { queue: "IOLJSZ", nodes: 67_002_200, rounds: 7 },
  { queue: "IOLJSZT", nodes: 2_647_076_135, rounds: 3 },
];

/** @typedef {(queue: string) => string} Counter */

/** @returns {Counter} */
function native() {
  run("cargo", ["build", "--quiet", "--release", "--features", "bot", "--bin", "stackwell-bot"]);
  const file = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release/stackwell-bot");
  return (queue) => execFileSync(file, ["perft", queue, String(queue.length)], { encoding: "utf8" });
}

/** Millions of nodes a second. @param {string} name @param {Counter} count @param {string} queue @param {number} nodes */
function speed(name, count, queue, nodes) {
  const start = performance.now();
  const output = count(queue);
  const elapsed = performance.now() - start;
  if (!output.match(/\d+/g)?.includes(String(nodes))) {
    throw new Error(`${name} should count ${nodes} for ${queue}, but printed: ${output}`);
  }
  return nodes / elapsed / 1000;
}

export default async function () {
  const peerFile = process.env.PERFT_PEER;
  /** @type {[string, Counter][]} */
  const counters = [["native", native()]];
  if (peerFile) counters.push([peerFile, (queue) => execFileSync(peerFile, [queue], { encoding: "utf8" })]);
  for (const { queue, nodes, rounds } of QUEUES) {
    // They take turns, so that a change in the machine's load falls on all alike.
    const runs = Array.from({ length: rounds }, () =>
      counters.map(([name, count]) => speed(name, count, queue, nodes)),
    );
    const [ours, peer] = counters.map((_, index) => median(runs.map((speeds) => speeds[index])));
    /** @param {string} name @param {number} value @param {{ target: string, met: boolean }} [budget] */
    const show = (name, value, budget) =>
      report(`Perft ${queue.length}, ${name}`, `${value.toFixed(0)} M nodes/s`, budget);
    if (peerFile) show("the peer", peer);
    show("native", ours, peerFile ? { target: "the peer's", met: ours >= peer } : undefined);
  }
}
