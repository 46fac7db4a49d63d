import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { dist, root } from "../../scripts/lib/shell.js";
import { serveWithRelay } from "../../scripts/relay/index.js";
import { addressOf } from "../../scripts/relay/addresses.js";
import { MARKS, PROTOCOL } from "../../scripts/relay/rooms.js";
import { createRoom, dial, startRedis, startRelay } from "./servers.js";

const [HOST, GUEST, THIRD, FOURTH] = [..."abcd"].map((digit) => digit.repeat(24));
const health = async (url) => (await fetch(`${url}health`)).json();

const once = (socket, type) => new Promise((resolve) => socket.on(type, resolve));

async function client(url, room, secret, more) {
  const socket = dial(url);
  const refusal = once(socket, "refused");
  const arrival = {
    protocol: PROTOCOL,
    room,
    secret,
    writer: secret,
    isFirst: true,
    from: 0,
    tail: "",
    ...more,
  };
  socket.on("connect", () => socket.emit("join", arrival));
  let [log, count] = ["", 0];
  const sizes = [];
  socket.on("l", (_, text) => ((log += text), sizes.push(text.length)));
  const welcome = await Promise.race([once(socket, "welcome"), refusal]);
  const lines = () =>
    log
      .replace(/^(\w)\w+/gm, "$1")
      .split("\n")
      .slice(0, -1);
  return {
    socket,
    refusal,
    ...Object(welcome),
    sizes,
    heard: () => log,
    say: (body, mark = MARKS.prompt) => socket.emit("s", count++, body, mark),
    async linesUntil(last) {
      while (!lines().includes(last)) await sleep(5, 0, { ref: false });
      return lines();
    },
  };
}

for (const store of ["memory", "Redis"]) {
  describe(`a relay with its rooms in ${store}`, { timeout: 60_000, concurrency: true }, () => {
    async function open(t, limits) {
      // Registered first, so that it closes before its Redis does.
      t.after(() => relay.close());
      const redisUrl = store === "Redis" ? (await startRedis(t)).url : undefined;
      const relay = await serveWithRelay(dist, { redisUrl, limits });
      const room = await createRoom(relay.url);
      return { url: relay.url, room, join: (secret, more) => client(relay.url, room, secret, more) };
    }

    test("seats sixteen, and gives everyone one log with each message once", async (t) => {
      const { url, room, join } = await open(t);
      assert.match(room, /^[0-9a-f]{24}$/);
      const people = [];
      for (let place = 0; place < 17; place++) people.push(await join(String(place).padStart(24, "0")));
      assert.deepEqual(
        people.map(({ seat }) => seat),
        [...Array(16).keys(), -1],
      );
      people[0].say("one");
      people[0].socket.emit("s", 0, "again", MARKS.prompt);
      people[0].say("two");
      await people[1].linesUntil("0 two");
      people[15].socket.disconnect();
      for (const each of [people[0], people[16]])
        assert.deepEqual((await each.linesUntil("f -")).slice(15), ["f +", "0 one", "0 two", "f -"]);
      assert.deepEqual(await health(url), { relay: "stackwell", rooms: 1, connections: 16 });
      people[1].socket.emit("s", 5, "early");
      people[16].say("mine");
      assert.deepEqual([await people[1].refusal, await people[16].refusal], ["outOfTurn", "malformed"]);
    });

    test("keeps a seat for its secret, in the newest page, until it is given up", async (t) => {
      const { join } = await open(t);
      const [host, guest] = [await join(HOST), await join(GUEST)];
      const again = await join(HOST, { writer: FOURTH });
      assert.deepEqual([again.seat, await host.refusal], [0, "replaced"]);
      assert.equal((await join(HOST, { isFirst: false })).seat, -1);
      guest.socket.disconnect();
      await again.linesUntil("1 -");
      assert.equal((await join(THIRD)).seat, 2);
      again.say("bye", MARKS.leave);
      await again.linesUntil("0 bye");
      assert.deepEqual([(await join(FOURTH)).seat, (await join(GUEST)).seat], [0, 1]);
    });

    test("gives a newcomer a summary, and a returning page what it missed, a little at a time", async (t) => {
      const { join } = await open(t, { characters: { rate: 1e6, burst: 1e6 } });
      const host = await join(HOST);
      const places = [];
      for (const round of ["one", "two"]) {
        for (let packet = 0; packet < 10; packet++) host.say("x".repeat(2000));
        host.say(round);
        await host.linesUntil(`0 ${round}`);
        places.push(host.heard().length);
        host.socket.emit("fold", places.at(-1), `after ${round}`);
      }
      host.say("three");
      await host.linesUntil("0 three");
      const late = await join(GUEST);
      assert.deepEqual([late.summary, await late.linesUntil("1 +")], ["after two", ["0 three", "1 +"]]);
      const back = (from, tail = "") => join(GUEST, { isFirst: false, from, tail });
      const recent = await back(places[0]);
      await recent.linesUntil("0 three");
      assert.deepEqual(
        [recent.summary, recent.from, (await back(5)).summary],
        [undefined, places[0], "after two"],
      );
      assert.ok(recent.sizes.length > 2 && Math.max(...recent.sizes) < 10_000);
      assert.equal((await back(places[1], "other\n")).isRewound, true);
    });

    test("gives no reconnect a new allowance", async (t) => {
      const { join } = await open(t, { messages: { rate: 0.001, burst: 3 } });
      const first = await join(HOST);
      for (const body of "abc") first.say(body);
      await first.linesUntil("0 c");
      const second = await join(HOST, { writer: FOURTH });
      second.say("d");
      assert.equal(await second.refusal, "tooFast");
    });

    test("lets one address have only so many rooms, and frees those that nobody joins", async (t) => {
      const { url, join } = await open(t, { roomsFromOne: 3, emptyMs: 500 });
      await join(HOST);
      const more = [await createRoom(url), await createRoom(url), await createRoom(url)];
      assert.deepEqual(
        more.map(({ length }) => length),
        [24, 24, "greedy".length],
      );
      while ((await health(url)).rooms > 1) await sleep(50);
      assert.equal((await createRoom(url)).length, 24);
    });

    test("caps all logs together, and keeps a share for each room", async (t) => {
      const { url, join } = await open(t, { rooms: 2, share: 1000, logs: 10_000 });
      const hog = await join(HOST);
      for (let packet = 0; packet < 9; packet++) hog.say("x".repeat(1000));
      assert.equal(await hog.refusal, "full");
      const neighbour = await client(url, await createRoom(url), HOST);
      neighbour.say("y".repeat(900));
      assert.equal((await neighbour.linesUntil(`0 ${"y".repeat(900)}`)).length, 2);
    });

    test("refuses what is past a limit, and the next room plays on", async (t) => {
      const { url, join } = await open(t, {
        rooms: 2,
        watchers: 1,
        log: 10_000,
        characters: { rate: 1e6, burst: 1e6 },
      });
      const neighbour = await client(url, await createRoom(url), HOST);
      assert.equal(await createRoom(url), "busy");
      assert.equal(await (await client(url, FOURTH, HOST)).refusal, "closed");
      await join(THIRD, { isFirst: false });
      assert.equal(await (await join(FOURTH, { isFirst: false })).refusal, "crowded");
      assert.equal(await (await join(HOST, { protocol: undefined })).refusal, "outdated");
      const long = "x".repeat(2000);
      const faults = [
        ["tooLong", [`${long}x`]],
        ["malformed", ["two\nlines"]],
        ["malformed", [{}]],
        ["malformed", ["+"]],
        ["full", Array(9).fill(long)],
      ];
      for (const [index, [reason, bodies]] of faults.entries()) {
        const host = await join(HOST, { writer: String(index).repeat(24) });
        for (const body of bodies) host.say(body);
        assert.equal(await host.refusal, reason);
      }
      for (const arrival of [{ room: "../x" }, { from: -1 }, { secret: null }])
        assert.equal(await (await join(HOST, arrival)).refusal, "malformed");
      for (const text of ["", "7", '["disconnect"]', '["join"]', "x".repeat(9000)]) {
        const wire = new WebSocket(`${url}socket`).on("open", () => wire.send(text));
        await once(wire, "close");
      }
      neighbour.say("still here");
      assert.deepEqual(await neighbour.linesUntil("0 still here"), ["0 +", "0 still here"]);
    });

    test("closes an idle room, and a connection that joins none", async (t) => {
      const { url, join } = await open(t, { idleMs: 1000, joinMs: 1000 });
      const [host, idler] = [await join(HOST), once(dial(url), "refused")];
      assert.deepEqual([await host.refusal, await idler], ["closed", "idle"]);
      assert.equal((await health(url)).rooms, 0);
    });
  });
}

test("an address is the last that a trusted proxy names, and a /64 is one", () => {
  const from = (remoteAddress, forwarded, proxies) =>
    addressOf({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }, proxies);
  assert.deepEqual(
    [
      from("::ffff:192.0.2.1", "203.0.113.9", 0),
      from("127.0.0.1", "203.0.113.9, 192.0.2.7", 1),
      from("127.0.0.1", undefined, 1),
    ],
    ["192.0.2.1", "192.0.2.7", "127.0.0.1"],
  );
  assert.equal(from("2001:db8::1", "", 0), from("2001:0DB8:0:0:ffff::2", "", 0));
});

test("an address can hold only so many connections, and its neighbour behind the proxy is not affected", async (t) => {
  const relay = await serveWithRelay(dist, { proxies: 1, limits: { connectionsFromOne: 2 } });
  t.after(relay.close);
  const outcomes = [];
  for (const last of [1, 1, 1, 2]) {
    const wire = new WebSocket(`${relay.url}socket`, { headers: { "x-forwarded-for": `192.0.2.${last}` } });
    outcomes.push(await Promise.race([once(wire, "open"), once(wire, "error")]));
  }
  assert.deepEqual(
    outcomes.map((error) => error?.message.slice(-3)),
    [undefined, undefined, "429", undefined],
  );
});

test("the command serves the site on loopback, and stops cleanly with a player in a room", async (t) => {
  const { url, child, exited } = await startRelay(t);
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(await (await fetch(url)).text(), /<stackwell-game/);
  const { socket } = await client(url, await createRoom(url), HOST);
  const dropped = once(socket, "disconnect");
  child.kill("SIGTERM");
  await dropped;
  assert.deepEqual(await exited, [0, null]);
});

test("the command names a setting that it cannot use", () => {
  for (const env of [
    { PORT: "http" },
    { MAX_ROOMS: "-1" },
    { TRUST_PROXY: "yes" },
    { REDIS_URL: `${dist}/no-socket` },
  ]) {
    const options = {
      cwd: root,
      env: { ...process.env, PORT: "0", ...env },
      encoding: "utf8",
      timeout: 20_000,
    };
    const { status, stderr } = spawnSync(process.execPath, ["scripts/stackwell.js"], options);
    assert.deepEqual([status, stderr.includes(Object.keys(env)[0])], [1, true]);
  }
});
