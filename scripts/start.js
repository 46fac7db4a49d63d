// npm start
import { build } from "./lib/build.js";
import { serveGame } from "./lib/serve.js";
import { dist, main } from "./lib/shell.js";

await main(async () => {
  await build();
  await serveGame(dist);
});
