// The site and its relay, on one port. See docs/online.md.
import { networkInterfaces } from "node:os";
import { serve } from "../lib/serve.js";
import { Stop, optionalPackage } from "../lib/shell.js";
import { Hub } from "./hub.js";
import { LIMITS } from "./limits.js";
import { MemoryRooms } from "./memory-rooms.js";
import { acceptSockets } from "./sockets.js";

/** @param {string | undefined} url @param {import("./limits.js").Limits} limits */
async function openRooms(url, limits) {
  if (!url) return new MemoryRooms(limits);
  const { RedisRooms } = await optionalPackage("ioredis", "REDIS_URL", () => import("./redis-rooms.js"));
  const rooms = new RedisRooms(url, limits);
  await rooms.connect().catch(() => {
    rooms.close();
    throw new Stop("Cannot reach the Redis that REDIS_URL names.");
  });
  return rooms;
}

/** @param {string} folder @param {{ port?: number, host?: string, redisUrl?: string, limits?: Partial<typeof LIMITS> }} [options] */
export async function serveWithRelay(folder, { port, host, redisUrl, limits: chosen } = {}) {
  const limits = { ...LIMITS, ...chosen };
  const rooms = await openRooms(redisUrl, limits);
  const hub = new Hub(rooms, limits);
  const health = async () => ({
    relay: "stackwell",
    rooms: await rooms.count(),
    connections: sockets.count(),
  });
  const site = await serve(folder, port, { host, health }).catch((error) => {
    rooms.close();
    throw error;
  });
  const sockets = acceptSockets(site.server, limits, (socket) => hub.admit(socket));
  const sweeper = setInterval(() => hub.sweep().catch(() => {}), limits.idleMs / 10);
  return {
    url: site.url,
    close() {
      clearInterval(sweeper);
      sockets.close();
      site.close();
      rooms.close();
    },
  };
}

/** @param {string} name @param {number} usual @param {number} most */
function wholeNumberIn(name, usual, most) {
  const number = Number(process.env[name] || usual);
  if (Number.isInteger(number) && number >= 0 && number <= most) return number;
  throw new Stop(`${name} must be a number up to ${most}, not "${process.env[name]}".`);
}

/** Serves as the environment says, until the process is told to stop. @param {string} folder */
export async function serveGame(folder) {
  const { HOST: host, REDIS_URL: redisUrl } = process.env;
  const port = wholeNumberIn("PORT", 8080, 65535);
  const limits = { rooms: wholeNumberIn("MAX_ROOMS", LIMITS.rooms, 1_000_000) };
  const { url, close } = await serveWithRelay(folder, { port, host: host || undefined, redisUrl, limits });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  const everywhere = /\/\/(0\.0\.0\.0|\[::\])/;
  console.log(`Stackwell is at ${url.replace(everywhere, "//127.0.0.1")}`);
  for (const { address, family, internal } of Object.values(networkInterfaces()).flatMap(
    (each) => each ?? [],
  )) {
    if (everywhere.test(url) && family === "IPv4" && !internal)
      console.log(`On this network, it is at ${url.replace(everywhere, `//${address}`)}`);
  }
}
