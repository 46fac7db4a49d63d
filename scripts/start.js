// npm start
import path from "node:path";
import { build } from "./lib/build.js";
import { serveGame } from "./lib/serve.js";
import { main, root } from "./lib/shell.js";

await main(async () => {
  await build();
  await serveGame(path.join(root, "dist"));
});
