// Draws the PNG icons from www/entries/page/icon.svg, and the link preview from the built title's logo.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { launchChromium } from "./lib/browsers.js";
import { serve } from "./lib/serve.js";
import { dist, main, root } from "./lib/shell.js";

/** A system that cuts its own shape gets a filled square, with a margin that survives the cut. */
const ICONS = [
  { name: "icon-192", size: 192, margin: 0 },
  { name: "icon-512", size: 512, margin: 0 },
  { name: "icon-maskable", size: 512, margin: 88 },
  { name: "icon-apple", size: 180, margin: 10 },
];

const PREVIEW = { width: 1200, height: 630 };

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
  const server = await serve(dist);
  const page = await browser.newPage({ viewport: PREVIEW, colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto(server.url);
  await page.locator(".best:not(:empty)").waitFor();
  // Some programs cut a square from the middle.
  await page.locator(".logo").evaluate((logo) => {
    logo.style.cssText = "width:590px;margin:auto";
    const screen = Object(logo.closest(".screen"));
    screen.className = "screen";
    screen.replaceChildren(logo);
  });
  await page.screenshot({ path: path.join(folder, "preview.png") });
  server.close();
  await browser.close();
});
