// Runs the solver and the dealer. It is bundled alone.
import { SEARCHES, load } from "../engine/solver.js";
import { serve } from "./serve.js";

/** @type {import("./serve.js").Start} */
export async function start(module, reply) {
  await load(module);
  return serve(SEARCHES, reply);
}
