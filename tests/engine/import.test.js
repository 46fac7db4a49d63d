import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Game, init, readReplay, reviewReplay } from "../../dist/core.js";
import { match } from "./tetrio-files.js";

const text = JSON.stringify(match());

test("a match lists each round's boards in the file's order, however it was saved", async () => {
  const { rounds } = await readReplay(text);
  assert.deepEqual(
    rounds.map((boards) => boards.map(({ name, placements }) => `${name} ${placements.length}`).join()),
    ["ann 5,bob 12", "bob 5,ann 12", "ann 5,bob 12"],
  );
  const cells = [
    [0, 1],
    [1, 1],
    [0, 0],
    [1, 0],
  ];
  assert.deepEqual(rounds[0][0].placements[0], { kind: "O", cells, lines: 0, spin: "none", attack: 0 });
  assert.deepEqual(await readReplay(`\ufeff\r\n${JSON.stringify(match(), null, 4)}`), { rounds });
});

test("our own replay reads alike, with what lastLock had", async () => {
  await init();
  const game = new Game({ board: "###....###", queue: "IT" });
  const locks = [10, 20].map((time) => {
    game.input("hardDrop", true, time);
    const { surge, ...lock } = game.state().lastLock;
    assert.equal(surge, 0);
    return lock;
  });
  for (const pasted of [game.replay(), JSON.stringify({ link: `#replay=${game.replay()}` })])
    assert.deepEqual(await readReplay(pasted), { rounds: [[{ name: "", placements: locks }]] });
});

test("the coach takes any board of any round", async () => {
  const lengths = [undefined, { player: 1 }, { round: 1, player: 1 }].map((which) =>
    reviewReplay(text, which),
  );
  assert.deepEqual(
    (await Promise.all(lengths)).map(({ length }) => length),
    [5, 12, 12],
  );
  await assert.rejects(reviewReplay(text, { round: 3 }), /round must be a whole number from 0 to 2/);
});

test("a bad file is refused with its cause", async () => {
  await assert.rejects(readReplay(text.replace('"score":270', '"score":272')), {
    code: "mismatch",
    message: /bob in round 1 \(score\)/,
  });
  await assert.rejects(readReplay(text.slice(0, -40)), { code: "cut-off" });
  await assert.rejects(readReplay(text.replace("league", "zenith")), {
    code: "unsimulated",
    message: /Quick Play/,
  });
  await assert.rejects(readReplay('{"name":"a package"}'), { code: "not-a-replay" });
});

const folder = process.env.STACKWELL_REPLAYS;
test("real games read in wasm as they do natively", { skip: !folder }, async () => {
  for (const name of readdirSync(folder).filter((each) => /\.ttrm?$/.test(each))) {
    const read = (file) => readFileSync(path.join(folder, file), "utf8");
    const listed = read(name.replace(/\w+$/, "jsonl"))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const brief = ({ cells, lines, spin, attack }) =>
      `${cells.map(String).sort()} ${lines} ${spin} ${attack}`;
    const { rounds } = await readReplay(read(name));
    const found = rounds.flat().flatMap(({ placements }) => placements);
    assert.deepEqual(found.map(brief), listed.filter(({ totals }) => !totals).map(brief), name);
  }
});
