// npm start
import { build } from "./lib/build.js";
import { dist, main } from "./lib/shell.js";

await main(async () => {
  await build();
  // Its packages exist only once the build has installed them.
  const { serveGame } = await import("./relay/index.js");
  await serveGame(dist);
});
