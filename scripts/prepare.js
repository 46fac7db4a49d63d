// npm runs this before packing, on a git install, and after any `npm install` in a clone.
import { realpathSync } from "node:fs";
import { build } from "./lib/build.js";
import { buildDeclarations } from "./lib/declarations.js";
import { main, root } from "./lib/shell.js";

const { npm_command: command = "", npm_config_local_prefix: project = root } = process.env;

// Installing a clone's own tools builds nothing: `npm start` and `npm test` do that for themselves. A git
// install also begins that way, then runs this again on behalf of the project that wants the package.
const isOwnInstall = ["install", "ci"].includes(command) && realpathSync(project) === realpathSync(root);

if (!isOwnInstall) {
  await main(async () => {
    await build();
    buildDeclarations();
  });
}
