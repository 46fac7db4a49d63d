import instantiate from "../../build/engine/bindings.js";
import wasmUrl from "../../build/engine/bindings_bg.wasm";
import { moduleLoader } from "./module.js";

const load = moduleLoader(wasmUrl, instantiate);
let hasLoaded = false;

/** Loads the engine, once however often it is called. After a failure it can be called again. */
export async function init() {
  await load();
  hasLoaded = true;
}

export const isLoaded = () => hasLoaded;
