import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { dist, root } from "../../scripts/lib/shell.js";
import { serveWithRelay } from "../../scripts/relay/index.js";
import { MARKS } from "../../scripts/relay/rooms.js";
import { createRoom, dial, startRedis, startRelay } from "./servers.js";

const [HOST, GUEST, THIRD, FOURTH] = [..."abcd"].map((digit) => digit.repeat(24));
const health = async (url) => (await fetch(`${url}health`)).json();

const once = (socket, type) => new Promise((resolve) => socket.on(type, resolve));

async function client(url, room, secret, more) {
  const socket = dial(url);
  const refusal = once(socket, "refused");
  const arrival = { room, secret, writer: secret, isFirst: true, from: 0, ...more };
  socket.on("connect", () => socket.emit("join", arrival));
  let [log, count] = ["", 0];
  socket.on("l", (offset, text) => (log = log.slice(0, offset) + text));
  const welcome = await Promise.race([once(socket, "welcome"), refusal]);
  log ||= welcome.log ?? "";
  const lines = () =>
    log
      .replace(/^([01])\w+/gm, "$1")
      .split("\n")
      .slice(0, -1);
  return {
    socket,
    refusal,
    seat: welcome.seat,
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
      const redisUrl = store === "Redis" ? await startRedis(t) : undefined;
      const relay = await serveWithRelay(dist, { redisUrl, limits });
      const room = await createRoom(relay.url, HOST);
      return { url: relay.url, room, join: (secret, more) => client(relay.url, room, secret, more) };
    }

    test("seats two, and gives everyone one log with each message once", async (t) => {
      const { url, room, join } = await open(t);
      assert.match(room, /^[0-9a-f]{24}$/);
      const guest = await join(GUEST);
      const host = await join(HOST);
      host.say("one");
      host.socket.emit("s", 0, "again", MARKS.prompt);
      host.socket.emit("s", 5, "early", MARKS.prompt);
      await guest.linesUntil("0 one");
      const watcher = await join(THIRD);
      guest.say("two");
      assert.deepEqual([host.seat, guest.seat, watcher.seat], [0, 1, -1]);
      for (const each of [host, guest, watcher])
        assert.deepEqual(await each.linesUntil("1 two"), ["0 one", "1 two"]);
      assert.deepEqual(await health(url), { relay: "stackwell", rooms: 1, connections: 3 });
    });

    test("lets only a seat's secret write from it, and only in the newest page", async (t) => {
      const { join } = await open(t);
      const [host, guest] = [await join(HOST), await join(GUEST)];
      const watcher = await join(THIRD, { writer: HOST });
      watcher.say("mine");
      assert.equal(await watcher.refusal, "malformed");
      const again = await join(HOST, { writer: FOURTH });
      assert.deepEqual([again.seat, await host.refusal], [0, "replaced"]);
      assert.equal((await join(HOST, { isFirst: false })).seat, -1);
      again.say("back");
      assert.deepEqual(await guest.linesUntil("0 back"), ["0 back"]);
    });

    test("frees a seat that is given up, or whose guest never committed", async (t) => {
      const { join } = await open(t, { trialMs: 50 });
      await join(GUEST);
      await sleep(100);
      const keen = await join(THIRD);
      keen.say("ready", MARKS.commit);
      await keen.linesUntil("1 ready");
      await sleep(100);
      const late = await join(FOURTH);
      keen.say("bye", MARKS.leave);
      await late.linesUntil("1 bye");
      assert.deepEqual([keen.seat, late.seat, (await join(FOURTH)).seat], [1, -1, 1]);
    });

    test("refuses what is past a limit, and the next room plays on", async (t) => {
      const { url, join } = await open(t, { rooms: 2, watchers: 1, log: 30_000 });
      const neighbour = await client(url, await createRoom(url, HOST), HOST);
      assert.equal(await createRoom(url, HOST), "busy");
      assert.equal(await (await client(url, FOURTH, HOST)).refusal, "closed");
      await join(GUEST);
      await join(THIRD);
      assert.equal(await (await join(FOURTH)).refusal, "crowded");
      const long = "x".repeat(2000);
      const faults = [
        ["tooLong", [`${long}x`]],
        ["malformed", ["two\nlines"]],
        ["malformed", [{}]],
        ["tooFast", Array(400).fill("x")],
        ["tooFast", Array(40).fill(long)],
        ["full", Array(9).fill(long)],
      ];
      for (const [index, [reason, bodies]] of faults.entries()) {
        const host = await join(HOST, { writer: String(index).repeat(24) });
        for (const body of bodies) host.say(body);
        assert.equal(await host.refusal, reason);
      }
      for (const arrival of [{ room: "../x" }, { from: -1 }, { secret: null }])
        assert.equal(await (await join(HOST, arrival)).refusal, "malformed");
      for (const text of ["", "7", '["disconnect"]', '["join"]', "x".repeat(7000)]) {
        const wire = new WebSocket(`${url}socket`).on("open", () => wire.send(text));
        await once(wire, "close");
      }
      neighbour.say("still here");
      assert.deepEqual(await neighbour.linesUntil("0 still here"), ["0 still here"]);
    });

    test("closes an idle room, and a connection that joins none", async (t) => {
      const { url, join } = await open(t, { idleMs: 1000, joinMs: 1000 });
      const [host, idler] = [await join(HOST), once(dial(url), "refused")];
      assert.deepEqual([await host.refusal, await idler], ["closed", "idle"]);
      assert.equal((await health(url)).rooms, 0);
    });
  });
}

test("the command serves the site on loopback, and stops cleanly with a player in a room", async (t) => {
  const { url, child, exited } = await startRelay(t);
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(await (await fetch(url)).text(), /<stackwell-game/);
  const { socket } = await client(url, await createRoom(url, HOST), HOST);
  const dropped = once(socket, "disconnect");
  child.kill("SIGTERM");
  await dropped;
  assert.deepEqual(await exited, [0, null]);
});

test("the command names a setting that it cannot use", () => {
  for (const env of [{ PORT: "http" }, { MAX_ROOMS: "-1" }, { REDIS_URL: `${dist}/no-socket` }]) {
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
