import assert from "node:assert/strict";
import { test } from "node:test";
import * as h from "./harness.js";

/** As in Safari before 16.4. */
function forbidSheets() {
  window.CSSStyleSheet = function () {
    throw new TypeError("Illegal constructor");
  };
}

test("a browser that is too old shows the page's own text, and no blank box", async (t) => {
  const page = await h.site.browser.newPage();
  t.after(() => page.close());
  await page.addInitScript(forbidSheets);
  for (const address of ["", "embed.html"]) {
    await page.goto(h.site.url + address);
    await page.getByText("Stackwell has not loaded").waitFor();
    assert.equal(await page.locator("stackwell-game").evaluate((game) => game.shadowRoot), null);
  }
});
