import assert from "node:assert/strict";
import { test } from "node:test";
import { schedule, thoughtMs } from "../../www/screens/versus/pace.js";
import { BagCounter } from "../../www/screens/versus/position.js";

const times = (path, level) => schedule(path, level, 0, thoughtMs(level)).map(({ time }) => Math.round(time));

test("the level sets the pace, and every level thinks for 100 ms or more", () => {
  assert.equal(times(["cw", "left"], 1).at(-1), 2000);
  assert.equal(times(["cw", "left"], 6).at(-1), 333);
  assert.ok([1, 2, 3, 4, 5, 6].every((level) => thoughtMs(level) >= 100));
});

test("a slow bot steers before gravity acts, and never lingers on the floor", () => {
  const [, , , steered, landed, turned, dropped] = times(["hold", "cw", "left", "left", "sonic", "cw"], 1);
  assert.ok(steered < 1000 && turned - landed < 500 && dropped - turned < 500);
  assert.equal(dropped, 2000);
  assert.ok(times(["down", "down", "left"], 1).at(-1) < 1000);
});

test("the bag is counted from the pieces shown, through a first hold", () => {
  const bag = new BagCounter(false);
  const look = (pieces, hold, current, next) => bag.look({ pieces, hold, current, next }).join("");
  assert.equal(look(0, null, "T", "IJLOS"), "Z");
  assert.equal(look(1, null, "I", "JLOSZ"), "IJLOSTZ");
  assert.equal(look(2, "I", "L", "OSZOT"), "IJLSZ");
});
