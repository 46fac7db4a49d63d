// How long the largest of the TETR.IO files in STACKWELL_REPLAYS takes to open, from the choice to its screen.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { launchChromium, quickChromium } from "../scripts/lib/browsers.js";
import { serve } from "../scripts/lib/serve.js";
import { dist } from "../scripts/lib/shell.js";
import { median, report } from "./report.js";

const ROUNDS = 5;

export default async function opening() {
  const folder = process.env.STACKWELL_REPLAYS;
  if (!folder) return report("Opening a TETR.IO file", "set STACKWELL_REPLAYS to a folder of them");
  const files = readdirSync(folder).flatMap((name) => (/\.ttrm?$/.test(name) ? path.join(folder, name) : []));
  const [largest] = files.sort((one, other) => statSync(other).size - statSync(one).size);
  const [browser, server] = [await launchChromium(quickChromium()), await serve(dist)];
  const times = [];
  while (times.length < ROUNDS) {
    const page = await browser.newPage();
    await page.goto(`${server.url}#/import`);
    await page.locator(".imports").waitFor();
    const began = performance.now();
    await page.locator("input[type=file]").setInputFiles(largest);
    await page.locator(".one-match").waitFor();
    times.push(performance.now() - began);
    await page.close();
  }
  await browser.close();
  server.close();
  const [size, ms] = [(statSync(largest).size / 1e6).toFixed(1), median(times)];
  report(`Opening a TETR.IO file of ${size} MB`, `${ms.toFixed(0)} ms`, { target: "500 ms", met: ms < 500 });
}
