// A new game of Modern or Classic, on one board.
import instantiate, { Game, Book, measureOf, shapeOf } from "../../build/play/bindings.js";
import wasmUrl from "../../build/play/bindings_bg.wasm";
import { isLoaded, provide } from "./load.js";
import { moduleLoader } from "./module.js";

const load = moduleLoader(wasmUrl, instantiate);

/** Loads an engine, unless there is one. After a failure it can be called again. */
export async function init() {
  if (isLoaded()) return;
  await load();
  provide({ Game, Book, measureOf, shapeOf });
}
