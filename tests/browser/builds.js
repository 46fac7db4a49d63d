import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { contentHash } from "../../scripts/lib/bundle.js";
import { dist } from "../../scripts/lib/shell.js";
import { addServiceWorker } from "../../scripts/lib/site.js";

/** The built site as another build, with its own scripts under its own names. */
export async function buildNamed(version) {
  const files = new Map();
  const plain = (await readdir(dist)).filter((name) => !/\.(br|gz)$/.test(name));
  for (const name of plain) files.set(name, await readFile(path.join(dist, name)));
  // A changed file has a new name, so whatever names it changes too.
  const oldNames = [...files.keys()].filter((name) => /-[0-9a-f]{10}\.js$/.test(name));
  const renamed = (text) =>
    oldNames
      .reduce((result, name) => result.replaceAll(name, newName(name)), String(text))
      // Copies of one build share their code under this name.
      .replace(/(?<=Symbol\.for\("stackwell )[0-9a-f]{10}/, newName);
  const newName = (name) => name.replace(/[0-9a-f]{10}/, contentHash(name + version));
  for (const [name, contents] of [...files].filter(([each]) => /\.(js|html)$/.test(each))) {
    const mark = /^(stackwell\.js|element-)/.test(name) ? `;window.version="${version}"` : "";
    files.delete(name);
    // The game's own page carries its script.
    const inline = name === "index.html" ? `<script>window.version="${version}"</script>` : "";
    files.set(renamed(name), renamed(contents).replace("</head>", `${inline}</head>`) + mark);
  }
  files.delete("service-worker.js");
  await addServiceWorker(files);
  return files;
}
