// Writes the package's types to build/types/: www/types/, and the engine's typedefs that it refers to.
import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { root, runTool } from "./shell.js";

export function buildDeclarations() {
  const out = path.join(root, "build", "types");
  rmSync(out, { recursive: true, force: true });
  runTool("typescript/bin/tsc", [
    ...["--ignoreConfig", "--allowJs", "--declaration", "--emitDeclarationOnly", "--skipLibCheck"],
    ...["--rootDir", "www", "--outDir", out, "www/engine/types.js"],
  ]);
  for (const name of ["core.d.ts", "figure.d.ts", "plugin.d.ts", "stackwell.d.ts"])
    cpSync(path.join(root, "www", "types", name), path.join(out, "public", name));
}
