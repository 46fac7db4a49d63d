// The bot's dig and All-spin, and its matches in the arena beside the protocol bot that BOT_PEER names, or else beside itself.
import path from "node:path";
import { run, targetFolder } from "../scripts/lib/shell.js";

/** Training draws its games' seeds at random from all 2³², and never plays the peer. */
const MATCHES = [
  "alone --ms 10 --games 5 --pieces 1000 --seed 1000",
  "versus --ms 10 --games 200 --pieces 1000 --seed 3000",
];

export default function bench() {
  console.log("dig, 30 ms a piece, 20 games");
  run("cargo", ["bench", "--quiet", "--features", "tools", "--bench", "bot", "--", "30", "20", "4000"]);
  console.log("All-spin, 10 ms a piece, 5 games");
  run("cargo", ["bench", "--quiet", "--features", "tools", "--bench", "all_spin", "--", "10", "5", "5000"]);
  run("cargo", ["build", "--quiet", "--release", "--features", "tools", "--bins"]);
  const [arena, bot] = ["arena", "bot"].map((name) =>
    path.join(targetFolder, "release", `stackwell-${name}`),
  );
  for (const match of MATCHES) {
    const [kind, ...options] = match.split(" ");
    console.log(match);
    run(arena, [kind, bot, path.resolve(process.env.BOT_PEER ?? bot), ...options]);
  }
}
