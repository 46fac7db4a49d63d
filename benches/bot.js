// The bot in the arena, beside the protocol bot whose executable BOT_PEER names.
import path from "node:path";
import { root, run } from "../scripts/lib/shell.js";

/** Training draws its games' seeds at random from all 2³², and never plays the peer. */
const MATCHES = [
  "alone --ms 10 --games 5 --pieces 1000 --seed 1000",
  "alone --ms 100 --games 2 --pieces 500 --seed 2000",
  "versus --ms 10 --games 200 --pieces 1000 --seed 3000",
];

export default function bench() {
  const peer = process.env.BOT_PEER;
  if (!peer) return console.log("Skipped: set BOT_PEER to another protocol bot's executable.");
  run("cargo", ["build", "--quiet", "--release", "--features", "tools", "--bins"]);
  const built = (/** @type {string} */ name) =>
    path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release", name);
  for (const match of MATCHES) {
    const [kind, ...options] = match.split(" ");
    console.log(match);
    run(built("stackwell-arena"), [kind, built("stackwell-bot"), path.resolve(peer), ...options]);
  }
}
