// npm run bench. Arguments name the parts to run, and the peers to measure beside; see docs/performance.md.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { build } from "./lib/build.js";
import { Stop, main } from "./lib/shell.js";

const PARTS = [
  "page",
  "speed",
  "phone",
  "storage",
  "replay",
  "review",
  "perft",
  "solver",
  "bot",
  "sparring",
  "endurance",
  "relay",
  "siege",
  "import",
];

await main(async () => {
  const words = process.argv.slice(2);
  const chosen = words.filter((word) => PARTS.includes(word));
  for (const word of words.filter((other) => !PARTS.includes(other))) {
    const folder = path.resolve(process.env.INIT_CWD ?? "", word);
    if (!existsSync(path.join(folder, "index.html"))) {
      throw new Stop(
        `"${word}" is neither a part (${PARTS.join(", ")}) nor a folder with a peer's index.html.`,
      );
    }
    process.env.PAGE_PEER = folder;
  }
  await build();
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const name of chosen.length ? chosen : PARTS) {
    console.log(`\n== ${name}`);
    await (await import(`../benches/${name}.js`)).default();
  }
});
