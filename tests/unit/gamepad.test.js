import assert from "node:assert/strict";
import { test } from "node:test";
import { connectedPads } from "../../www/controls/devices.js";
import { Pads } from "../../www/controls/pads/index.js";
import { RULE_SETS } from "../../www/play/rule-sets.js";

const DEFAULTS = RULE_SETS.modern.pad;
const HAT = { rest: 9 / 7, up: -1, upRight: -5 / 7, right: -3 / 7, upLeft: 1 };

/** Pads in a browser whose clock, frames and devices the test drives. */
function setUp(t, { mapping = "standard", axes = [0, 0, 0, 0], bindings = DEFAULTS } = {}) {
  const rig = { log: [], devices: [], active: true, reads: 0, frames: [] };
  let now = 0;
  t.mock.method(performance, "now", () => now);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  globalThis.window = new EventTarget();
  globalThis.requestAnimationFrame = (callback) => rig.frames.push(callback);
  const getGamepads = () => (rig.reads++, rig.devices);
  Object.defineProperty(globalThis, "navigator", { configurable: true, value: { getGamepads } });

  rig.pads = new Pads(
    {
      signal: new AbortController().signal,
      isActive: () => rig.active,
      bindings: () => bindings,
      onMenu: (command) => rig.log.push(command),
      onUnplug: () => rig.log.push("unplugged"),
    },
    [],
  );
  rig.plug = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    rig.devices.push({ index: rig.devices.length, mapping, buttons, axes: [...axes] });
    rig.pads.wake();
  };
  rig.wait = (ms = 50) => {
    now += ms;
    t.mock.timers.tick(ms);
    for (const callback of rig.frames.splice(0)) callback();
  };
  rig.hold = (down, ms, index = 0) => {
    rig.devices[index].buttons.forEach((button, number) => (button.pressed = down.includes(number)));
    rig.wait(ms);
  };
  rig.tilt = (axis, ...values) => {
    for (const value of values) {
      rig.devices[0].axes[axis] = value;
      rig.wait();
    }
  };
  rig.bind = (padIndex, log = rig.log) => {
    const life = new AbortController();
    const held = new Map();
    const receiver = {
      press: (source, command) => (held.set(source, command), log.push(`+${command}`)),
      release: (source) => log.push(`-${held.get(source)}`),
    };
    rig.pads.bind(bindings, receiver, life.signal, padIndex);
    return life;
  };
  rig.capture = () => rig.pads.capture(new AbortController().signal, (code) => rig.log.push(`got ${code}`));
  rig.plug();
  return rig;
}

test("two presses within 30 ms are one, and a bounce does not end a hold", (t) => {
  const { bind, hold, log } = setUp(t);
  bind();
  for (const down of [[12], [], [12], [12], [12], [12]]) hold(down, 8);
  assert.deepEqual(log, ["+hardDrop"]);
  for (const down of [[], [12], [], [], []]) hold(down, 8);
  hold([12]);
  assert.deepEqual(log, ["+hardDrop", "-hardDrop", "+hardDrop"]);
});

test("a diagonal never drops, even when it rolls on to straight up", (t) => {
  const { bind, hold, log } = setUp(t);
  bind();
  for (const down of [[14], [14, 12], [12], [], [12, 15], []]) hold(down);
  assert.deepEqual(log, ["+left", "-left", "+right", "-right"]);
});

test("a stick's diagonal doesn't drop, but a face button drops while a direction is held", (t) => {
  const { bind, hold, tilt, log } = setUp(t, { bindings: { left: ["a0-"], hardDrop: ["a1-", "b3"] } });
  bind();
  tilt(0, -0.7);
  tilt(1, -0.7);
  assert.deepEqual(log, ["+left"]);
  hold([3]);
  assert.deepEqual(log, ["+left", "+hardDrop"]);
});

test("a stick that wavers on the threshold presses once", (t) => {
  const { bind, tilt, log } = setUp(t);
  bind();
  tilt(0, 0.3, 0.56, 0.5, 0.57, 0.45, 0.1);
  assert.deepEqual(log, ["+right", "-right"]);
});

test("of what is down when a game starts, only directions act", (t) => {
  const { bind, hold, log } = setUp(t);
  hold([0, 14]);
  log.length = 0;
  bind();
  hold([0, 14]);
  assert.deepEqual(log, ["+left"]);
});

test("the button that pauses does not also resume", (t) => {
  const { bind, hold, log } = setUp(t);
  const life = bind();
  hold([9]);
  life.abort();
  hold([9]);
  assert.deepEqual(log, ["+pause"]);
});

test("each player hears only their own pad", (t) => {
  const { bind, hold, plug } = setUp(t);
  plug();
  const logs = [[], []];
  logs.forEach((log, index) => bind(index, log));
  hold([14], 50, 0);
  hold([15], 50, 1);
  assert.deepEqual(logs, [["+left"], ["+right"]]);
});

test("unplugging releases everything and stops the polling", (t) => {
  const rig = setUp(t);
  rig.bind();
  rig.hold([13, 14]);
  rig.devices[0] = null;
  window.dispatchEvent(new Event("gamepaddisconnected"));
  assert.deepEqual(rig.log, ["+softDrop", "+left", "-softDrop", "-left", "unplugged"]);
  rig.reads = 0;
  rig.wait();
  rig.pads.poll();
  assert.deepEqual([rig.reads, rig.frames.length], [0, 0]);
});

test("without the focus nothing is polled, and a button held on its return is no press", (t) => {
  const rig = setUp(t);
  rig.active = false;
  rig.hold([0]);
  assert.equal(rig.frames.length, 0);
  rig.active = true;
  rig.pads.wake();
  for (const down of [[0], [], [1]]) rig.hold(down);
  assert.deepEqual(rig.log, ["back"]);
});

test("directions repeat in menus and buttons don't", (t) => {
  const { hold, log } = setUp(t);
  for (let frame = 0; frame < 12; frame++) hold([13]);
  for (let frame = 0; frame < 12; frame++) hold([0]);
  assert.deepEqual(log, ["down", "down", "down", "accept"]);
});

test("an odd pad steers menus by its bindings", (t) => {
  const { hold, tilt, log } = setUp(t, { mapping: "", bindings: { ccw: ["b1"], softDrop: ["a3+"] } });
  hold([1]);
  tilt(3, 1);
  assert.deepEqual(log, ["accept", "down"]);
});

test("a d-pad on one axis binds and plays", (t) => {
  const bindings = { left: ["hat-left"], right: ["hat-right"], hardDrop: ["hat-up"] };
  const { bind, capture, tilt, log } = setUp(t, { mapping: "", axes: [0, 0, HAT.rest], bindings });
  capture();
  tilt(2, HAT.right, HAT.rest);
  bind();
  tilt(2, HAT.upRight, HAT.rest, HAT.upLeft, HAT.rest, HAT.up);
  assert.deepEqual(log, ["got hat-right", "+right", "-right", "+left", "-left", "+hardDrop"]);
});

for (const first of [-1, 0]) {
  test(`a trigger that rests at -1 binds, having first reported ${first}`, (t) => {
    const { capture, tilt, log } = setUp(t, { mapping: "", axes: [0, 0, first] });
    capture();
    tilt(2, first, -0.9, -0.2, 0.3, 1, -1);
    assert.deepEqual(log, ["got a2+"]);
  });
}

test("a stick's low end binds once it is let go", (t) => {
  const { capture, tilt, log } = setUp(t);
  capture();
  tilt(1, -1, -1, 0, 0, 0, 0, 0);
  assert.deepEqual(log, ["got a1-"]);
});

test("rebinding that is given up hands the menus back", (t) => {
  const { pads, hold, log } = setUp(t);
  const life = new AbortController();
  pads.capture(life.signal, assert.fail);
  life.abort();
  hold([1]);
  assert.deepEqual(log, ["back"]);
});

test("a missing or forbidden getGamepads means no pads", (t) => {
  const { bind, wait } = setUp(t);
  const forbidden = () => {
    throw new DOMException("Disallowed by permissions policy", "SecurityError");
  };
  for (const getGamepads of [undefined, forbidden]) {
    navigator.getGamepads = getGamepads;
    bind();
    wait();
    assert.deepEqual(connectedPads(), []);
  }
});

test("an axis that rests at one end moves nothing, until it proves to be a stick", (t) => {
  const { bind, tilt, wait, log } = setUp(t, { mapping: "", axes: [-1, 0] });
  bind();
  tilt(0, -1, 0, 1, 0, -1, -1);
  assert.deepEqual(log, ["+right", "-right"]);
  tilt(0, 0);
  wait(300);
  tilt(0, -1);
  assert.equal(log.at(-1), "+left");
});

test("a hat plays as the d-pad does, and its diagonal never drops", (t) => {
  const { bind, tilt, log } = setUp(t, { mapping: "", axes: [0, 0, HAT.rest] });
  bind();
  tilt(2, HAT.upRight, HAT.rest, HAT.up);
  assert.deepEqual(log, ["+right", "-right", "+hardDrop"]);
});

test("the screen stays on from a pad's first press until play stops", async (t) => {
  const { bind, hold, log } = setUp(t);
  const release = () => log.push("may sleep");
  navigator.wakeLock = { request: async (type) => (log.push(type), { release }) };
  const life = bind(undefined, []);
  for (const down of [[], [14], [], [15]]) hold(down);
  await Promise.resolve();
  life.abort();
  assert.deepEqual(log, ["screen", "may sleep"]);
});
