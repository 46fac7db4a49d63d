// The site and its relay, on one port. See docs/online.md.
import { networkInterfaces } from "node:os";
import { serve } from "../lib/serve.js";
import { Stop, optionalPackage } from "../lib/shell.js";
import { Callers } from "./addresses.js";
import { Hub } from "./hub.js";
import { LIMITS } from "./limits.js";
import { MemoryRooms } from "./memory-rooms.js";
import { acceptSockets } from "./sockets.js";

const SWEEP_MS = 20_000;

/** @param {import("node:http").Server} server */
function warnOfProxy(server) {
  server.on("upgrade", function check({ headers }) {
    if (!headers["x-forwarded-for"]) return;
    server.off("upgrade", check);
    console.warn(
      "A proxy seems to be in front, so all players count as one address. If it is yours, set TRUST_PROXY=1.",
    );
  });
}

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

/** @param {string} folder @param {{ port?: number, host?: string, redisUrl?: string, proxies?: number, limits?: Partial<typeof LIMITS> }} [options] */
export async function serveWithRelay(folder, { port, host, redisUrl, proxies = 0, limits: chosen } = {}) {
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
  const callers = new Callers(limits);
  const sockets = acceptSockets(site.server, { limits, callers, proxies }, (socket, caller) =>
    hub.admit(socket, caller),
  );
  if (proxies === 0) warnOfProxy(site.server);
  const sweep = () => (callers.sweep(), hub.sweep().catch(() => {}));
  const sweeper = setInterval(sweep, Math.min(SWEEP_MS, limits.idleMs / 10));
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
  const proxies = wholeNumberIn("TRUST_PROXY", 0, 10);
  const roomsFromOne = wholeNumberIn("ROOMS_PER_ADDRESS", LIMITS.roomsFromOne, 1_000_000);
  const limits = {
    rooms: wholeNumberIn("MAX_ROOMS", LIMITS.rooms, 1_000_000),
    roomsFromOne,
    connectionsFromOne: roomsFromOne * (LIMITS.connectionsFromOne / LIMITS.roomsFromOne),
    logs: wholeNumberIn("MAX_LOG_MB", LIMITS.logs / 1e6, 100_000) * 1e6,
  };
  const { url, close } = await serveWithRelay(folder, {
    port,
    host: host || undefined,
    redisUrl,
    proxies,
    limits,
  });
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
