// Real relays on a real Redis, each of which fails while people play.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { realNetwork } from "./friends.js";
import { Person, faultOf, verdictsOn } from "./people.js";
import { createRoom, startRedis, startRelay } from "./servers.js";

async function gather(t, relayCount) {
  const people = [];
  // As a balancer does, each line tries the relays in turn.
  const network = realNetwork((turn) => relays[turn % relayCount].url);
  t.after(() => {
    network.stop();
    for (const person of people) person.close();
  });
  const redis = await startRedis(t);
  const relays = await Promise.all(
    Array.from({ length: relayCount }, () => startRelay(t, { REDIS_URL: redis.url })),
  );
  async function until(isDone) {
    while (!(await isDone())) await sleep(10, 0, { signal: t.signal });
  }
  const room = await createRoom(relays[0].url);
  async function arrive(name, givesUpAt, wantsMore = true) {
    const person = Object.assign(new Person(network, room, name, () => givesUpAt), { wantsMore });
    people.push(person);
    await until(() => person.client.me);
    return person;
  }
  return { redis, relays, people, until, arrive };
}

test(
  "of two relays on Redis, one is killed in mid-round, and no input is lost",
  { timeout: 60_000 },
  async (t) => {
    const { relays, people, until, arrive } = await gather(t, 2);
    const host = await arrive("host", 3000);
    await arrive("guest", 60_000);
    const pieces = () => host.client.live?.games[0].state().pieces;
    await until(() => pieces() >= 2);

    // Frozen first, so that it dies with the host's moves unread.
    relays[0].child.kill("SIGSTOP");
    const before = pieces();
    await until(() => pieces() >= before + 3);
    relays[0].child.kill("SIGKILL");
    await until(() => people.every(({ verdicts }) => verdicts.has(1)));

    const [{ winner, replays }] = verdictsOn(1, people);
    assert.deepEqual([faultOf(1, people), winner, replays[0]], [undefined, 1, host.topOuts.get(1).replay]);
  },
);

test(
  "a room goes on after Redis comes back from an older snapshot, twice in a row",
  { timeout: 60_000 },
  async (t) => {
    const { redis, relays, people, until, arrive } = await gather(t, 1);
    const host = await arrive("host", 0, false);
    await redis.command("SAVE");
    const guest = await arrive("guest", 0, false);
    host.client.setFirstTo(5);
    await until(() => guest.client.view.firstTo === 5);
    await redis.restart();
    await sleep(300);
    await redis.restart();
    const agreeOn = (firstTo) =>
      people.every(
        ({ client: { link, view } }) =>
          link.isOnline && view.firstTo === firstTo && view.members.length === 2,
      );
    await until(() => agreeOn(2));
    host.client.setFirstTo(3);
    await until(() => agreeOn(3));
    assert.equal(relays[0].child.exitCode, null);
  },
);

test(
  "health fails soon on a Redis that is read-only or frozen, and recovers",
  { timeout: 60_000 },
  async (t) => {
    const { redis, relays, until } = await gather(t, 1);
    const status = async () => (await fetch(`${relays[0].url}health`)).status;
    // No replica exists, so it refuses every write.
    await redis.command("CONFIG", "SET", "min-replicas-to-write", "1");
    assert.equal(await status(), 503);
    await redis.command("CONFIG", "SET", "min-replicas-to-write", "0");
    await until(async () => (await status()) === 200);
    redis.server.child.kill("SIGSTOP");
    assert.equal(await status(), 503);
    redis.server.child.kill("SIGCONT");
    await until(async () => (await status()) === 200);
  },
);
