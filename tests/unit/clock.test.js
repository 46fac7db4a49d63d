import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../../www/play/clock.js";

test("game time never goes back, whatever the stamps do", () => {
  const clock = new Clock(0);
  clock.run(1000);
  const times = [1020, 1016, 1020, 1100, 1100, 1033].map((stamp) => clock.advance(stamp, 1200));
  assert.deepEqual(times, [20, 20, 20, 100, 100, 100]);
});

test("a stamp from the future counts as now", () => {
  const clock = new Clock(0);
  clock.run(1000);
  assert.equal(clock.advance(9e9, 1050), 50);
});

test("time spent in a pause is not game time", () => {
  const clock = new Clock(300);
  clock.run(60000);
  assert.equal(clock.advance(60016, 60020), 316);
  assert.equal(clock.hasStalled(60020), false);
  assert.equal(clock.hasStalled(61001), true);
});
