import { buildFrameReader } from "./frame-reader.js";
import { ensurePackages } from "./setup.js";
import { buildTables } from "./tables.js";
import { buildWasm } from "./wasm.js";

/** Installs what is missing and writes dist/. @param {{ coreOnly?: boolean }} [options] */
export async function build(options) {
  ensurePackages();
  await buildWasm();
  buildFrameReader();
  await buildTables();
  // Imported late, because it needs the packages installed above.
  const { buildSite } = await import("./site.js");
  await buildSite(options);
}
