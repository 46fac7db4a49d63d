// node scripts/fuzz.js [seconds] [target…]: runs cargo-fuzz, starting each target from valid input.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Stop, main, outputOf, root, run } from "./lib/shell.js";

/** @param {string} ending */
function samples(ending) {
  const folder = path.join(root, "tests", "samples");
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(path.join(folder, name), "utf8").trim());
}

const location = { type: "T", orientation: "north", x: 4, y: 1 };
const conversation = [
  {
    type: "start",
    queue: [..."TIO"],
    hold: "S",
    combo: 1,
    garbage: 2,
    skill: 6,
    rules: "all-spin",
    aim: "attack",
    board: [[null, ..."GGGGGGGGG"]],
  },
  { type: "suggest" },
  { type: "play", move: { location, spin: "none" } },
  { type: "new_piece", piece: "L" },
  { type: "suggest" },
];

const MODES = [
  ...["marathon", "classic", "practice", "sprint", "ultra", "dig", "survival", "versus"],
  ...["all-spin", "retro", "master"].flatMap((name) => [
    `marathon\nrules=${name}`,
    `practice\nrules=${name}`,
  ]),
];

/** @type {Record<string, string[]>} */
const SEEDS = {
  options: MODES.map(
    (mode) =>
      `mode=${mode}\nlines=∞\nlevel=15\nboard=###....###\nqueue=IT\nhold=false\ngoal=lines-2\narr=0\nsoftDrop=∞`,
  ),
  board: ["IIII..##__/xxxx..####|t, o|false|match", "###....###|I||lines-1|v115@vhARQJ"],
  pattern: ["T,*p4", "[^SZ]p2 [IO]!;*!"],
  drill: [
    "###....###/###....###|*p3||perfect-clear",
    "IIII....../OO......../OO........|*p3|false|build",
    "###....###/######.###|IJ||combo",
  ],
  packet: [
    ["oElogQJKGUiiDloYQJAY", "oAQJKIUiiBlo4QJKGUCAG"].map((packet) => `${packet}\n${packet}\n`).join(""),
  ],
  fumen: ["v115@vhAAgWMAlfrHBC2DfE1yXOB", "https://example.org/?d=v115%40bhI8KeAgH#x", "v110@7eBA4GAAA"],
  replay: samples(".replay"),
  tetrio: samples(".ttrm"),
  save: samples(".save"),
  protocol: [conversation.map((message) => JSON.stringify(message)).join("\n")],
};

await main(async () => {
  const [seconds = "600", ...chosen] = process.argv.slice(2);
  if (!outputOf("cargo", ["fuzz", "--version"]))
    throw new Stop("cargo-fuzz is missing: cargo install cargo-fuzz");
  for (const target of chosen.length ? chosen : Object.keys(SEEDS)) {
    if (!Object.hasOwn(SEEDS, target)) throw new Stop(`The targets are ${Object.keys(SEEDS).join(", ")}.`);
    const corpus = path.join(root, "fuzz", "corpus", target);
    mkdirSync(corpus, { recursive: true });
    SEEDS[target].forEach((text, index) => writeFileSync(path.join(corpus, `seed-${index}`), text));
    const limits = [`-max_total_time=${seconds}`, "-timeout=10", "-rss_limit_mb=512", "-print_final_stats=1"];
    run("cargo", ["fuzz", "run", "--sanitizer", "none", "--codegen-units", "4", target, "--", ...limits]);
  }
});
