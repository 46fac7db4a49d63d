// One relay process under a full house, on loopback.
import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { importEngine } from "../tests/engine/inside.js";
import { report } from "./report.js";

const ROOMS = 1000;
const SECONDS = 60;
/** Before that, the rooms start to play one after another, over this time. Their messages count too. */
const RAMP_SECONDS = 10;
const INPUT_MS = 100;
/** As in www/features/online/: a page sends a packet no more often than this, and a heartbeat. */
const PACKET_MS = 200;
const HEARTBEAT_MS = 2000;

/** What a page sends for one of each `PACKET_MS`, when its player presses or releases a key every `INPUT_MS`. */
async function recordPackets() {
  const { Referee, load } = await importEngine("online.js");
  await load();
  const referee = new Referee(1);
  const game = referee.ownGame(0);
  const keys = ["left", "cw", "right", "ccw"];
  let inputs = 0;
  return Array.from({ length: ((RAMP_SECONDS + SECONDS) * 1000) / PACKET_MS }, (_, index) => {
    for (; inputs * INPUT_MS < (index + 1) * PACKET_MS; inputs++)
      game.input(keys[(inputs >> 1) % keys.length], inputs % 2 === 0, inputs * INPUT_MS);
    return `m0${referee.newsOf(game)}`;
  });
}

/** Connects, and asks one question. @param {string} url @param {unknown[]} question */
async function ask(url, question) {
  const socket = new WebSocket(`${url}socket`);
  const [[{ socket: wire }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  socket.send(JSON.stringify(question));
  const [, answer] = JSON.parse(String((await once(socket, "message"))[0]));
  return { socket, wire, answer };
}

/** @param {string} url @param {number[]} delays gains each message's time from one player to the other */
async function openRoom(url, delays) {
  const secrets = [0, 1].map(() => randomBytes(12).toString("hex"));
  const { socket: creator, answer: room } = await ask(url, ["create", secrets[0]]);
  creator.close();
  /** @type {number[][]} */
  const sentAt = [[], []];
  const players = [];
  for (const [seat, secret] of secrets.entries()) {
    const { socket, wire } = await ask(url, [
      "join",
      { room, secret, writer: secret, isFirst: true, from: 0 },
    ]);
    let count = 0;
    socket.on("message", (data) => {
      const [text, now] = [String(data), performance.now()];
      for (const [, from] of text.matchAll(/(?:,"|\\n)([01])\w+ /g))
        if (Number(from) !== seat) delays.push(now - Number(sentAt[1 - seat].shift()));
    });
    /** @param {...(string | number)} message */
    function send(...message) {
      sentAt[seat].push(performance.now());
      socket.send(JSON.stringify(["s", count++, ...message]));
    }
    players.push({ socket, send, bytes: () => wire.bytesRead + wire.bytesWritten });
  }
  return players;
}

/** Players are spread evenly over each packet's time. @param {Awaited<ReturnType<typeof openRoom>>} players @param {string[]} packets */
async function play(players, packets) {
  const began = performance.now();
  let sent = 0;
  for (let turn = 0; turn < packets.length * players.length; turn++) {
    while (performance.now() - began < (turn * PACKET_MS) / players.length) await sleep(1);
    // Catching up must not keep this process from reading.
    if (turn % 100 === 0) await new Promise(setImmediate);
    const [place, step] = [turn % players.length, Math.floor(turn / players.length)];
    if (step * PACKET_MS < ((place >> 1) / ROOMS) * RAMP_SECONDS * 1000) continue;
    const isBeat = (step + place) % (HEARTBEAT_MS / PACKET_MS) === 0;
    players[place].send(packets[step]);
    if (isBeat) players[place].send("h40", 1);
    sent += isBeat ? 2 : 1;
  }
  return { sent, seconds: (performance.now() - began) / 1000 };
}

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;

export default async function relay() {
  const packets = await recordPackets();
  const child = fork(new URL("relay-process.js", import.meta.url), { execArgv: ["--expose-gc"] });
  const [url] = await once(child, "message");
  /** @param {boolean} mustCollect */
  const measure = async (mustCollect) => (child.send(mustCollect), (await once(child, "message"))[0]);
  const empty = await measure(true);
  /** @type {number[]} */
  const delays = [];
  const players = [];
  for (let room = 0; room < ROOMS; room++) players.push(...(await openRoom(url, delays)));
  const seated = await measure(false);
  const { sent, seconds } = await play(players, packets);
  const playedSeconds = seconds - RAMP_SECONDS / 2;
  const full = await measure(false);
  await sleep(1000);
  const rate = players.reduce((sum, { bytes }) => sum + bytes(), 0) / players.length / playedSeconds;
  for (const { socket } of players) socket.close();
  while ((await (await fetch(`${url}health`)).json()).rooms > 0) await sleep(1000);
  // Node gives pages back only once it has been idle for a while.
  await measure(true);
  await sleep(20_000);
  const after = await measure(true);
  child.disconnect();

  const sorted = Float64Array.from(delays).sort();
  const [median, slow] = [0.5, 0.99].map((share) => sorted[Math.floor(sorted.length * share)]);
  const isWhole = delays.length === sent && seconds < RAMP_SECONDS + SECONDS + 1;
  report(`Messages in ${ROOMS} rooms, over ${seconds.toFixed(1)} s`, `${delays.length} of ${sent}`, {
    target: "all, on time",
    met: isWhole,
  });
  report("Player to player: median, 99th percentile", `${median.toFixed(1)} ms, ${slow.toFixed(1)} ms`, {
    target: "50 ms",
    met: slow < 50,
  });
  report("The relay's share of a core", `${((full.cpuMs - seated.cpuMs) / playedSeconds / 10).toFixed(0)}%`);
  report("Peak resident memory", megabytes(full.peak), { target: "300 MB", met: full.peak < 300e6 });
  report("A player's traffic, both ways, above TCP", `${rate.toFixed(0)} B/s`, {
    target: "1 kB/s",
    met: rate < 1000,
  });
  for (const [name, key] of [
    ["Heap", "heapUsed"],
    ["Resident", "rss"],
  ])
    report(
      `${name}: empty, full, rooms closed`,
      [empty, full, after].map((each) => megabytes(each[key])).join(", "),
    );
}
