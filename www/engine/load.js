import instantiate from "../../build/play/bindings.js";
import wasmUrl from "../../build/play/bindings_bg.wasm";
import { moduleLoader } from "./module.js";

const load = moduleLoader(wasmUrl, instantiate);
let loaded = false;

/** Loads the engine, once however often it is called. After a failure it can be called again. */
export async function init() {
  await load();
  loaded = true;
}

export const isLoaded = () => loaded;

export function requireInit() {
  if (!loaded) throw new Error("the engine is not loaded: await init() first");
}
