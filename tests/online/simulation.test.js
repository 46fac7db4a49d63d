import assert from "node:assert/strict";
import { test } from "node:test";
import { simulate } from "./simulation.js";

const ROUNDS = Number(process.env.ONLINE_ROUNDS ?? 35);

test(`in ${ROUNDS} rounds of 2 to 8 players over a bad network, every page agrees, and on the truth`, async (t) => {
  const { faults, ...counts } = await simulate(ROUNDS);
  t.diagnostic(JSON.stringify(counts));
  assert.deepEqual(faults, []);
  for (const [name, count] of Object.entries(counts))
    assert.ok(count >= Math.floor(ROUNDS / 100) + Number(name !== "forfeits"), `too few ${name}`);
});

test("the simulation fails if the relay keeps a packet from one page", async () => {
  let packets = 0;
  const { faults } = await simulate(10, (text) =>
    text.replace(/ m/g, (kind) => (++packets % 50 ? kind : " x")),
  );
  assert.match(faults.join(), /disagree/);
});
