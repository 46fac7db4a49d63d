// npm run build. With the argument "core", builds the headless engine alone.
import { build } from "./lib/build.js";
import { main } from "./lib/shell.js";

await main(() => build({ coreOnly: process.argv[2] === "core" }));
