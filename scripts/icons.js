// Draws the PNG icons from www/entries/page/icon.svg. Run it after changing that file.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { launchChromium } from "./lib/browsers.js";
import { main, root } from "./lib/shell.js";

/** A system that cuts its own shape gets a filled square, with a margin that survives the cut. */
const ICONS = [
  { name: "icon-192", size: 192, margin: 0 },
  { name: "icon-512", size: 512, margin: 0 },
  { name: "icon-maskable", size: 512, margin: 88 },
  { name: "icon-apple", size: 180, margin: 10 },
];

await main(async () => {
  const folder = path.join(root, "www", "entries", "page");
  const drawing = await readFile(path.join(folder, "icon.svg"), "utf8");
  const browser = await launchChromium();
  for (const { name, size, margin } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    const style = `margin:${margin}px;background:${margin ? "#111624" : "none"}`;
    await page.setContent(`<body style="${style}">${drawing}`);
    await page.screenshot({ path: path.join(folder, `${name}.png`), omitBackground: true });
  }
  await browser.close();
});
