// npm run bench. Arguments name the parts to run, as in `npm run bench -- page`.
import { cpus } from "node:os";
import { build } from "./lib/build.js";
import { Stop, main } from "./lib/shell.js";

const PARTS = { page: () => import("../benches/page.js"), replay: () => import("../benches/replay.js") };

await main(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Stop(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(", ")}.`);
  await build();
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const name of chosen) {
    console.log(`\n== ${name}`);
    await (await PARTS[/** @type {keyof typeof PARTS} */ (name)]()).default();
  }
});
