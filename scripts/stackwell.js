#!/usr/bin/env node
// npx stackwell: serves the built site and its relay, or runs one of the other commands.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { Stop, dist, main, root } from "./lib/shell.js";
import { serveGame } from "./relay/index.js";

const USAGE = `Usage: stackwell [command]
  copy <folder>   puts the game's files in a blog
  figures --help  turns the fumens in posts into pictures
  solve --help    finds perfect clears
  cover --help    counts the queues that build a set-up
  setup --help    finds the ways to fill a shape
  --version

With no command, it serves the game, and the relay for playing online. The environment can set:
  PORT               8080 by default; 0 takes a free one
  HOST               127.0.0.1 by default; 0.0.0.0 lets other devices in
  TRUST_PROXY        how many proxies of your own stand in front; 0 by default
  REDIS_URL          shares rooms with every relay that names the same Redis
  MAX_ROOMS          2000 by default
  ROOMS_PER_ADDRESS  100 by default
  MAX_LOG_MB         what all rooms may keep; 160 by default`;

/** @type {Record<string, () => Promise<(args: string[]) => Promise<void>>>} */
const COMMANDS = {
  copy: async () => (await import("./blog/copy.js")).copy,
  figures: async () => (await import("./blog/figures.js")).figures,
  solve: async () => (await import("./solve.js")).solve,
  cover: async () => (await import("./solve.js")).cover,
  setup: async () => (await import("./solve.js")).setup,
};

await main(async () => {
  const words = process.argv.slice(2);
  const [command, ...args] = words;
  if (words.some((word) => word === "--version" || word === "-v"))
    return console.log(JSON.parse(readFileSync(path.join(root, "package.json"), "utf8")).version);
  if (command === "--help" || command === "-h") return console.log(USAGE);
  if (command && !Object.hasOwn(COMMANDS, command))
    throw new Stop(`There is no argument "${command}".\n${USAGE}`);
  if (!existsSync(path.join(dist, "index.html"))) throw new Stop(`${dist} holds no game: run npm run build.`);
  await (command ? (await COMMANDS[command]())(args) : serveGame(dist));
});
