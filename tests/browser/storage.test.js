// The browser's real quota, filled up.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as h from "./harness.js";
import { playWell } from "./player.js";

/** Leaves this many characters free. */
const fillStore = (page, free = 0) =>
  page.evaluate((spare) => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = text + "x".repeat(size);
        text += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
    localStorage.filler = text.slice(spare);
  }, free);

test("when the store fills in mid-game, the saved game makes room for the new best", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await playWell(page, 4);
  await h.press(page, "p");
  await fillStore(page);
  await h.press(page, "Enter Space");
  await page.getByText("the game in progress may not survive a reload").waitFor();
  await h.topOut(page);
  const { score } = await h.state(page);
  await h.visitAgain(page);
  await page.getByText(`Best ${score.toLocaleString("en")}`).waitFor();
});

test("a full store says that it dropped replays, and not that nothing is saved", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await playWell(page, 6);
  await h.topOut(page);
  await fillStore(page);
  await h.start(page);
  await h.topOut(page);
  await page.getByText("Every result is saved, but some replays were dropped").waitFor();
  await h.visitAgain(page, "#/records");
  assert.equal(await page.locator(".records dd").first().textContent(), "2");
});

test("a backup whose skin has no room changes nothing, and its records can be taken alone", async (t) => {
  const page = await h.openPage(t, { query: "#/records" });
  const skin = await page.evaluate(() => {
    const pen = Object.assign(document.createElement("canvas"), { width: 448, height: 32 }).getContext("2d");
    pen.putImageData(new ImageData(crypto.getRandomValues(new Uint8ClampedArray(448 * 128)), 448), 0, 0);
    return pen.canvas.toDataURL().split(",")[1];
  });
  const buffer = Buffer.from(JSON.stringify({ ...JSON.parse(h.sample("backup-v1.json")), skin }));
  const choose = () =>
    page.locator("[type=file]").last().setInputFiles({ name: "mine.json", mimeType: "text/plain", buffer });
  await fillStore(page, 20_000);
  await choose();
  await h.buttonNamed(page, "Import the settings too").click();
  await page
    .getByRole("alert")
    .getByText(/no room for the settings and skin.*Nothing was changed/)
    .waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["filler"]);
  await choose();
  await h.buttonNamed(page, "Import the records only").click();
  await page.getByText("New results: 3.").waitFor();
});

for (const [userAgent, asks] of [
  ["Mozilla/5.0 Chrome/140.0 Safari/537.36", true],
  ["Mozilla/5.0 Gecko/20100101 Firefox/140.0", false],
]) {
  test(`persistent storage is ${asks ? "" : "not "}asked of ${userAgent}`, async (t) => {
    const init = () => {
      if (isSecureContext) StorageManager.prototype.persist = async () => (window.asked = true);
    };
    const page = await h.openPage(t, { userAgent, init, clock: true });
    await h.pass(page, 5000);
    await page.locator("link[rel=manifest]").waitFor({ state: "attached" });
    assert.equal(await page.evaluate(() => window.asked === true), asks);
  });
}
