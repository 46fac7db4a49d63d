// The files without which a solo game cannot be played from the title to its result.

/** Those that the page asks for by itself. What they import is found from them. */
const ROOTS =
  /^(index\.html|(lender|engine|touch|pads|effects|music|result|practice|pace|full|more-rule-sets|install|refusal|storage-text|documents)-[0-9a-f]{10}\.\w+)$/;
const STATIC_IMPORT = /(?:from|import|new URL\() ?"\.\/([^"]+)"/g;

/** @param {import("./bundle.js").Files} files */
export function plainGameIn(files) {
  const names = new Set([...files.keys()].filter((name) => ROOTS.test(name)));
  for (const name of names) {
    if (!name.endsWith(".js")) continue;
    // The page holds the element's code itself.
    for (const [, needed] of String(files.get(name)).matchAll(STATIC_IMPORT))
      if (files.has(needed) && !needed.startsWith("element-")) names.add(needed);
  }
  return [...names];
}
