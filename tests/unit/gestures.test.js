import assert from "node:assert/strict";
import { test } from "node:test";
import { Gestures } from "../../www/controls/touch/gestures.js";
import { seeded } from "../seeded.js";

const CELL = 28;
const STROKES = 400;

function ranges(seed) {
  const next = seeded(seed);
  return (low, high) => low + next() * (high - low);
}

/** A finger that trembles, eases in and out, and reports at an uneven 60 or 120 Hz. */
class Hand {
  log = [];
  time = 0;
  gestures = new Gestures({
    act: (gesture) => this.log.push(gesture),
    pull: (pulling) => this.log.push(pulling ? "pull" : "letGo"),
  });

  constructor(random) {
    this.random = random;
    this.interval = random(0, 1) < 0.5 ? 8.3 : 16.7;
  }

  touch(x = 195, y = 200, finger = 0) {
    Object.assign(this, { x, y });
    this.gestures.down(finger, { x, y, time: this.time }, CELL);
    return this;
  }

  glide(dx, dy, ms, tremble = 1.5) {
    const { random } = this;
    for (let elapsed = 0; elapsed < ms;) {
      const step = Math.min(ms - elapsed, this.interval * random(0.85, 1.15));
      elapsed += step;
      this.time += step;
      const share = (1 - Math.cos((Math.PI * elapsed) / ms)) / 2;
      const [x, y] = [this.x + dx * share, this.y + dy * share].map((at) => at + random(-tremble, tremble));
      this.gestures.move(0, { x, y, time: this.time });
    }
    this.x += dx;
    this.y += dy;
    return this;
  }

  lift(finger = 0) {
    this.gestures.up(finger, { x: this.x, y: this.y, time: this.time }, 195);
    return this.log;
  }
}

function eachStroke(name, check) {
  test(name, () => {
    for (let seed = 1; seed <= STROKES; seed++) {
      const random = ranges(seed * 7919);
      check(new Hand(random), random, `seed ${seed}`);
    }
  });
}
const count = (log, gesture) => log.filter((entry) => entry === gesture).length;
const runs = (log) => log.filter((entry, index) => entry !== log[index - 1]);

eachStroke("a wobbly touch, however long, is one turn towards its half", (hand, random, seed) => {
  const x = random(10, 380);
  const log = hand.touch(x).glide(random(-3, 3), random(-3, 3), random(20, 900), 2).lift();
  assert.deepEqual(log, [x < 195 ? "ccw" : "cw"], seed);
});

eachStroke("a slanting drag moves a column for each cell and does nothing else", (hand, random, seed) => {
  const cells = Math.floor(random(1, 7));
  const sign = random(-1, 1) < 0 ? -1 : 1;
  const length = (cells + random(-0.15, 0.5)) * CELL;
  const log = hand
    .touch()
    .glide(sign * length, length * random(-0.4, 0.4), random(80, 900))
    .lift();
  assert.deepEqual(log, Array(cells).fill(sign < 0 ? "left" : "right"), seed);
});

eachStroke("after overshooting a wall, one cell back moves one column", (hand, random, seed) => {
  hand.touch().glide(random(150, 190), 0, 300);
  const log = hand.glide(-CELL * random(0.95, 1.4), 0, random(80, 400)).lift();
  assert.deepEqual(runs(log), ["right", "left"], seed);
  assert.equal(count(log, "left"), 1, seed);
});

eachStroke("a flick that drifts is one hard drop and no move", (hand, random, seed) => {
  const length = random(90, 300);
  const log = hand
    .touch()
    .glide(0, 0, random(0, 400))
    .glide(length * random(-0.6, 0.6), length, length / random(1, 3))
    .lift();
  assert.deepEqual(log, ["flick"], seed);
});

eachStroke("a drag can end in a flick", (hand, random, seed) => {
  const log = hand
    .touch()
    .glide(CELL * 3.1, random(-12, 12), 300)
    .glide(random(-50, 50), 160, random(60, 130))
    .lift();
  assert.deepEqual(log, ["right", "right", "right", "flick"], seed);
});

eachStroke("a pull never becomes a hard drop, however it speeds up", (hand, random, seed) => {
  const length = random(50, 160);
  hand.touch().glide(length * random(-0.25, 0.25), length, length / random(0.08, 0.25));
  assert.deepEqual(runs(hand.glide(random(-20, 20), 200, random(50, 120)).lift()), ["pull", "letGo"], seed);
});

eachStroke("a tuck is one stroke", (hand, random, seed) => {
  const log = hand
    .touch()
    .glide(random(-15, 15), 140, random(450, 900))
    .glide(-CELL * random(1.1, 1.5), random(-6, 6), 200)
    .lift();
  assert.deepEqual(runs(log), ["pull", "left", "letGo"], seed);
  assert.equal(count(log, "left"), 1, seed);
});

eachStroke("a swipe up holds once", (hand, random, seed) => {
  const length = random(45, 200);
  assert.deepEqual(
    hand
      .touch()
      .glide(length * random(-0.5, 0.5), -length, random(60, 400))
      .lift(),
    ["hold"],
    seed,
  );
});

eachStroke("a stroke does nothing to the next piece", (hand, random, seed) => {
  hand.touch().glide(0, 90, 500).gestures.spend(hand.time);
  const log = hand.glide(random(-90, 90), random(-90, 200), random(50, 300)).lift();
  assert.deepEqual(runs(log), ["pull", "letGo"], seed);
});

test("two fingers together flip once; one beside a resting finger turns", () => {
  const pair = new Hand(ranges(1)).touch(100, 200, 0).touch(100, 200, 1);
  pair.lift(0);
  assert.deepEqual(pair.lift(1), ["flip"]);
  const late = new Hand(ranges(1)).touch().glide(CELL, 0, 400);
  assert.deepEqual(late.touch(300, 200, 1).lift(1), ["right", "cw"]);
});

test("a cancelled touch lets go and does nothing else", () => {
  const hand = new Hand(ranges(1)).touch().glide(0, 40, 300);
  hand.gestures.cancel(0, hand.time);
  assert.deepEqual(runs(hand.lift()), ["pull", "letGo"]);
});
