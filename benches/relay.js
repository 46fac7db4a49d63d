// One relay process under a full house, on loopback.
import { setTimeout as sleep } from "node:timers/promises";
import { importEngine } from "../tests/engine/inside.js";
import { megabytes, openRoom, startRelay } from "./relay-pages.js";
import { report } from "./report.js";

const SECONDS = 30;
/** Before that, the rooms start to play one after another, over this time. Their messages count too. */
const RAMP_SECONDS = 10;
const INPUT_MS = 100;
/** As in www/features/online/: a page sends a packet on each beat, and a heartbeat. */
const BEAT_MS = 200;
const HEARTBEAT_MS = 2000;
/** A room's pages miss its beat by up to this much. */
const SPREAD_MS = 12;

/** What a page sends on each beat, when its player presses or releases a key every `INPUT_MS`. */
async function recordPackets() {
  const { Part, load, openRoom, termsOfRooms } = await importEngine("room.js");
  await load();
  const room = openRoom("1", "");
  for (const body of ["+", `n${termsOfRooms().version}`, "r1"])
    for (const seat of [0, 1]) room.hear(seat, 0, body);
  const part = new Part(room, 1);
  const game = part.takeSeat(0);
  const keys = ["left", "cw", "right", "ccw"];
  let inputs = 0;
  return Array.from({ length: ((RAMP_SECONDS + SECONDS) * 1000) / BEAT_MS }, (_, index) => {
    for (; inputs * INPUT_MS < (index + 1) * BEAT_MS; inputs++)
      game.input(keys[(inputs >> 1) % keys.length], inputs % 2 === 0, inputs * INPUT_MS);
    return `m${part.newsOf(game)}`;
  });
}

/** @param {Awaited<ReturnType<typeof openRoom>>} pages @param {number} share how far through the rooms this one is @param {number[]} delays gains each message's time to each other player */
function timed(pages, share, delays) {
  const sentAt = pages.map(() => /** @type {number[]} */ ([]));
  return pages.map((page, seat) => {
    const heard = pages.map(() => 0);
    page.socket.on("message", (data) => {
      const now = performance.now();
      for (const [, from] of String(data).matchAll(/(?:,"|\\n)(\d)\w+ \w/g))
        if (Number(from) !== seat) delays.push(now - sentAt[Number(from)][heard[Number(from)]++]);
    });
    const send = (/** @type {(string | number)[]} */ ...message) => (
      sentAt[seat].push(performance.now()),
      page.send(...message)
    );
    // Rooms are spread evenly over a beat, and start one after another.
    return {
      ...page,
      send,
      phase: (share * BEAT_MS + Math.random() * SPREAD_MS) % BEAT_MS,
      startsAt: ((share * 997) % 1) * RAMP_SECONDS * 1000,
    };
  });
}

/** @param {ReturnType<typeof timed>} players @param {string[]} packets */
async function play(players, packets) {
  const began = performance.now();
  let sent = 0;
  players.sort((one, other) => one.phase - other.phase);
  for (const [step, packet] of packets.entries()) {
    for (const [place, { send, phase, startsAt }] of players.entries()) {
      while (performance.now() - began < step * BEAT_MS + phase) await sleep(1);
      // Catching up must not keep this process from reading.
      if (place % 100 === 0) await new Promise(setImmediate);
      if (step * BEAT_MS < startsAt) continue;
      const isHeartbeat = (step + place) % (HEARTBEAT_MS / BEAT_MS) === 0;
      send(packet);
      if (isHeartbeat) send("h40", 1);
      sent += isHeartbeat ? 2 : 1;
    }
  }
  return { sent, seconds: (performance.now() - began) / 1000 };
}

/** @param {number} rooms @param {number} size @param {string[]} packets */
async function trial(rooms, size, packets) {
  const { url, measure, stop } = await startRelay();
  /** @type {number[]} */
  const delays = [];
  const players = [];
  for (let room = 0; room < rooms; room++)
    players.push(...timed(await openRoom(url, room, size), room / rooms, delays));
  const seated = await measure(false);
  const { sent, seconds } = await play(players, packets);
  const playedSeconds = seconds - RAMP_SECONDS / 2;
  const full = await measure(false);
  await sleep(1000);
  const bytes = players.reduce((sum, { wire }) => sum + wire.bytesRead + wire.bytesWritten, 0);
  for (const { socket } of players) socket.terminate();
  stop();

  const sorted = Float64Array.from(delays).sort();
  const [median, slow] = [0.5, 0.99].map((share) => sorted[Math.floor(sorted.length * share)]);
  const due = sent * (size - 1);
  report(
    `Deliveries in ${rooms} rooms of ${size}, over ${seconds.toFixed(1)} s`,
    `${delays.length} of ${due}`,
    {
      target: "all, on time",
      met: delays.length === due && seconds < RAMP_SECONDS + SECONDS + 1,
    },
  );
  report("  Player to player: median, 99th percentile", `${median.toFixed(1)} ms, ${slow.toFixed(1)} ms`, {
    target: "50 ms",
    met: slow < 50,
  });
  report(
    "  The relay's share of a core",
    `${((full.cpuMs - seated.cpuMs) / playedSeconds / 10).toFixed(0)}%`,
  );
  report("  Peak resident memory", megabytes(full.peak), { target: "300 MB", met: full.peak < 300e6 });
  report(
    "  A player's traffic, both ways, above TCP",
    `${(bytes / players.length / playedSeconds).toFixed(0)} B/s`,
  );
}

export default async function relay() {
  const packets = await recordPackets();
  await trial(1000, 2, packets);
  await trial(250, 8, packets);
}
