#!/usr/bin/env node
// npx stackwell: serves the built site and its relay.
import { existsSync } from "node:fs";
import path from "node:path";
import { Stop, dist, main } from "./lib/shell.js";
import { serveGame } from "./relay/index.js";

const USAGE = `Usage: stackwell
Serves the game, and the relay for playing online. The environment can set:
  PORT       8080 by default; 0 takes a free one
  HOST       127.0.0.1 by default; 0.0.0.0 lets other devices in
  REDIS_URL  shares rooms with every relay that names the same Redis
  MAX_ROOMS  2000 by default`;

await main(async () => {
  const [argument] = process.argv.slice(2);
  if (argument === "--help" || argument === "-h") return console.log(USAGE);
  if (argument) throw new Stop(`There is no argument "${argument}".\n${USAGE}`);
  if (!existsSync(path.join(dist, "index.html"))) throw new Stop(`${dist} holds no game: run npm run build.`);
  await serveGame(dist);
});
