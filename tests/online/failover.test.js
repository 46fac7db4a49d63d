import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { dice } from "../seeded.js";
import { Person, faultOf, token } from "./people.js";
import { createRoom, dial, startRedis, startRelay } from "./servers.js";

test(
  "of two relays on Redis, one is killed in mid-round, and no input is lost",
  { timeout: 60_000 },
  async (t) => {
    const people = [];
    let isOver = false;
    t.after(() => {
      isOver = true;
      for (const person of people) person.close();
    });
    const REDIS_URL = await startRedis(t);
    const relays = await Promise.all([0, 1].map(() => startRelay(t, { REDIS_URL })));
    const dialled = [];
    const network = {
      below: dice(1).below,
      get now() {
        return performance.now();
      },
      at: (time, work) => isOver || setTimeout(work, time - performance.now()),
      // As a balancer does, each line tries the relays in turn.
      line() {
        const place = dialled.push(0) - 1;
        return { dial: () => dial(relays[(place + dialled[place]++) % 2].url) };
      },
    };
    const until = async (isDone) => {
      while (!isDone()) await sleep(10, 0, { signal: t.signal });
    };
    const room = await createRoom(relays[1].url, token("host"));
    for (const name of ["host", "guest", "watcher"]) {
      const person = new Person(network, room, token(name), [[3000, 60_000]]);
      people.push(person);
      await until(() => person.client.link.isOnline);
    }
    const pieces = () => people[0].client.live?.games[0].state().pieces;
    await until(() => pieces() >= 2);

    // Frozen first, so that it dies with the host's moves unread.
    relays[0].child.kill("SIGSTOP");
    const before = pieces();
    await until(() => pieces() >= before + 3);
    relays[0].child.kill("SIGKILL");
    await until(() => people.every(({ verdicts }) => verdicts.has(0)));

    const [{ winner, reason, replays }] = people[1].verdicts.get(0).values();
    assert.equal(faultOf(0, people), undefined);
    assert.deepEqual([winner, reason, dialled], [1, "toppedOut", [2, 1, 2]]);
    assert.equal(replays[0], people[0].topOuts.get(0).replay);
  },
);
