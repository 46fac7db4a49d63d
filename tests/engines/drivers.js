// Chromium and Firefox behind the smoke test's driver interface.
import puppeteer from "puppeteer-core";
import { ensureProgram, launchChromium } from "../../scripts/lib/browsers.js";

async function driverOf(browser) {
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(`(${work})(...${JSON.stringify(args)})`),
    press: (key) => page.keyboard.press(key === "Space" ? " " : key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const launchChromiumDriver = async () => driverOf(await launchChromium());

export const launchFirefox = async () =>
  driverOf(
    await puppeteer.launch({ browser: "firefox", executablePath: ensureProgram("firefox"), timeout: 90000 }),
  );
