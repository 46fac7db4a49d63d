import assert from "node:assert/strict";
import { test } from "node:test";
import { format, parse } from "../../www/shell/routes.js";
import { dice } from "../seeded.js";

test("each screen has one address", () => {
  for (const [address, name, params] of [
    ["", "title", {}],
    ["#/records", "records", {}],
    ["#/settings?tab=keys&rules=classic", "settings", { tab: "keys", rules: "classic" }],
    ["#replay=SW_a-b~SWc", "replay", { replay: "SW_a-b~SWc" }],
    ["#/review?replay=SWa~SWb", "review", { replay: "SWa~SWb" }],
  ]) {
    assert.deepEqual(parse(address), { name, params });
    assert.equal(format({ name, params }), address);
  }
});

test("addresses read as people type and sites rewrite them", () => {
  assert.deepEqual(parse("#/Records/"), { name: "records", params: {} });
  assert.deepEqual(parse("#REPLAY=SW%5Fa&fbclid=1"), { name: "replay", params: { replay: "SW_a" } });
  for (const foreign of ["#", "#top", "#/", "#/?a=b", "#%"])
    assert.deepEqual(parse(foreign), { name: "title", params: {} });
});

test("only text is in an address, so no link can forge the rest", () => {
  const params = { mode: "dig", saved: { id: "a" }, countdown: 5, isNew: true, gone: undefined };
  assert.equal(format({ name: "play", params }), "#/play?mode=dig");
  assert.equal(format({ name: "replay", params: { replay: "S".repeat(3e6) } }), "#/replay");
});

test("any text survives the trip through an address", () => {
  const { below, pick } = dice(1);
  const text = () => Array.from({ length: below(9) }, () => pick([..."a+&=#?/%~ \n方😀"])).join("");
  for (let round = 0; round < 500; round++) {
    const route = pick([
      { name: "replay", params: { replay: text() } },
      { name: "race", params: { replay: text(), [`x${text()}`]: text() } },
    ]);
    assert.deepEqual(parse(new URL(format(route), "https://example.org/").hash), route);
  }
});
