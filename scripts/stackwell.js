#!/usr/bin/env node
// npx stackwell: serves the built site, with Node's own modules only.
import { existsSync } from "node:fs";
import path from "node:path";
import { serveGame } from "./lib/serve.js";
import { Stop, dist, main } from "./lib/shell.js";

const USAGE = "Usage: stackwell\nServes the game on this computer, at port 8080 or the one that PORT names.";

await main(async () => {
  const [argument] = process.argv.slice(2);
  if (argument === "--help" || argument === "-h") return console.log(USAGE);
  if (argument) throw new Stop(`There is no argument "${argument}".\n${USAGE}`);
  if (!existsSync(path.join(dist, "index.html"))) throw new Stop(`${dist} holds no game: run npm run build.`);
  await serveGame(dist);
});
