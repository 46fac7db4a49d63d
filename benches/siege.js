// The relay's worst case, on loopback: every room and connection taken, every log as long as is allowed, and nobody reading.
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../scripts/relay/limits.js";
import { megabytes, openRoom, startRelay } from "./relay-pages.js";
import { report } from "./report.js";

const SECONDS = 45;

export default async function siege() {
  const { url, measure, stop } = await startRelay();
  const pages = [];
  // A few short, since the connection that made a room takes a moment to close.
  const largeRooms = LIMITS.connections - 2 * LIMITS.rooms - 10;
  for (let room = 0; room < LIMITS.rooms; room++)
    pages.push(...(await openRoom(url, room, room < largeRooms ? 3 : 2)));
  for (const { socket } of pages) socket.pause();
  const body = "x".repeat(LIMITS.characters.rate - 10);
  for (let second = 0; second < SECONDS; second++) {
    for (const [place, { socket, send }] of pages.entries()) {
      if (socket.readyState === socket.OPEN) send(body);
      if (place % 100 === 0) await sleep(20);
    }
  }
  const { peak } = await measure(false);
  for (const { socket } of pages) socket.terminate();
  stop();
  report(`Peak resident memory, from ${pages.length} connections`, megabytes(peak), {
    target: "512 MB",
    met: peak < 512e6,
  });
}
