// Runs the importer. It is bundled alone.
import { load, read } from "../engine/import.js";
import { serve } from "./serve.js";

/** @type {import("./serve.js").Start} */
export async function start(module, reply) {
  await load(module);
  return serve({ read }, reply);
}
