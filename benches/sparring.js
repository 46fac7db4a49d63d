// The sparring partners and the drills' positions beside people's, and how long a deal takes in wasm.
import { run } from "../scripts/lib/shell.js";
import { report } from "./report.js";

const DEALS = 10;

export default async function bench() {
  const { newPupil, www } = await import(new URL("../tests/engine/pupil.js", import.meta.url).href);
  const { source } = newPupil();
  for (const [id, { drill }] of Object.entries(www.CATALOGUE)) {
    const times = [];
    for (let seed = 0; seed < DEALS; seed++) {
      const began = performance.now();
      await source.deal(drill.generator ? { id, level: seed % 2 ? "99" : "2" } : { id }, seed);
      times.push(performance.now() - began);
    }
    report(`The slowest of ${DEALS} deals of ${id}`, `${Math.round(Math.max(...times))} ms`);
  }
  run("cargo", ["bench", "--quiet", "--features", "bot,drills,import", "--bench", "sparring"]);
}
