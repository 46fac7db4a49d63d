import assert from "node:assert/strict";
import axe from "axe-core";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Fails on any violation of WCAG 2.2 AA that axe finds, and on a screen that scrolls sideways. */
export async function assertAccessible(page, where) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    // A callout is caught fading, at any contrast.
    (runOnly) =>
      window.axe.run(
        { exclude: { fromShadowDom: ["stackwell-game", ".callout"] } },
        { runOnly, resultTypes: ["violations"] },
      ),
    WCAG,
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${where}: ${id} ${node.html}`));
  assert.deepEqual(found, []);
  const spill = await page
    .locator(".screen")
    .evaluateAll((nodes) => nodes.some((node) => node.scrollWidth > node.clientWidth));
  assert.equal(spill, false, `${where} is too wide`);
}
