// Processes that a test starts, on loopback, and ends.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { Redis } from "ioredis";
import { WebSocket } from "ws";
import { ensureProgram } from "../../scripts/lib/browsers.js";
import { root } from "../../scripts/lib/shell.js";
import * as page from "../../www/features/online/relay.js";

globalThis.WebSocket = WebSocket;

async function startAndAwait(t, pattern, program, args, env) {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  t.after(() => (child.kill("SIGKILL"), exited));
  for await (const line of createInterface(child.stdout)) {
    const match = pattern.exec(line);
    if (match) return { child, exited, match };
  }
  throw new Error(`${program} ended before it was ready`);
}

/** On a socket file, so that it needs no port. `restart` kills it, and it comes back from its last snapshot. */
export async function startRedis(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "stackwell-redis-"));
  const url = path.join(folder, "socket");
  const args = ["--port", "0", "--unixsocket", url, "--save", "", "--dir", folder];
  const start = () => startAndAwait(t, /ready to accept/i, ensureProgram("redis"), args);
  const redis = {
    url,
    server: await start(),
    async command(...words) {
      const connection = new Redis(url);
      await connection.call(...words).finally(() => connection.disconnect());
    },
    async restart() {
      redis.server.child.kill("SIGKILL");
      await redis.server.exited;
      redis.server = await start();
    },
  };
  t.after(() => rmSync(folder, { recursive: true }));
  return redis;
}

/** The command itself, as a host runs it. */
export async function startRelay(t, env) {
  const command = [path.join(root, "scripts/stackwell.js")];
  const settings = { PORT: "0", HOST: "", REDIS_URL: "", ...env };
  const started = await startAndAwait(t, /http:\S+/, process.execPath, command, settings);
  return { ...started, url: started.match[0] };
}

export const { dial } = page;

/** The room's id, or else the refusal. */
export async function createRoom(url) {
  const { room, refusal } = await page.createRoom(url);
  return room ?? refusal;
}
