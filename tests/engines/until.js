import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60000;

/** Polls until `check` gives something truthy, and returns that. */
export async function until(what, check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
