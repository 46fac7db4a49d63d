// Every rule set, reading replays, versus and the online referee.
import instantiate, { Game, Book, measureOf, scoreTable, shapeOf } from "../../build/whole/bindings.js";
import wasmUrl from "../../build/whole/bindings_bg.wasm";
import { provide } from "./load.js";
import { moduleLoader } from "./module.js";
import { replaysIn } from "./pasted.js";

const load = moduleLoader(wasmUrl, instantiate);

/** Loads the engine, once however often it is called. After a failure it can be called again. */
export async function init() {
  await load();
  provide({ Game, Book, measureOf, replaysIn, scoreTable, shapeOf });
}
