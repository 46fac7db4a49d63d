import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { bundleElement } from "../../scripts/lib/site.js";
import { phone } from "./fingers.js";
import * as h from "./harness.js";

for (const [device, options, most] of [
  ["desktop", {}, 100],
  ["phone", phone(), 105],
]) {
  test(`on a ${device}, the first piece takes at most ${most} kB gzipped, in at most 4 requests`, async (t) => {
    const page = await (await h.newContext(t, { ...options, isNewcomer: true })).newPage();
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(h.site.url);
    await h.buttonNamed(page, "Play").click();
    await h.buttonNamed(page, "Skip").click();
    await h.running(page);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes in ${sizes.length} requests`);
    assert.ok(total > 40_000 && total <= most * 1000 && sizes.length <= 4, String(sizes));
  });
}

test("no module ships twice within one entry", async () => {
  const { chunks, workers } = await bundleElement();
  const modules = [...chunks, ...workers].flatMap(({ moduleIds }) => moduleIds);
  assert.ok(workers.length > 0 && modules.length > 100);
  // Each worker has its own end of the conversation.
  assert.deepEqual(
    modules.filter((id, index) => modules.indexOf(id) !== index && !/(serve|sight)\.js$/.test(id)),
    [],
  );
});
