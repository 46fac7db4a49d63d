// The pages that the build adds beside the game: the single file, the example post and the iframe page.
import assert from "node:assert/strict";
import { copyFile, readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/serve.js";
import { dist } from "../../scripts/lib/shell.js";
import * as h from "../browser/harness.js";
import { assertPlays, scratch } from "./project.js";

test("stackwell.html plays alone from a disk, and asks for nothing else", async (t) => {
  const file = path.join(scratch, "my game.html");
  await copyFile(path.join(dist, "stackwell.html"), file);
  const address = pathToFileURL(file).href;
  const { requests } = await assertPlays(t, address);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("data:")),
    [address],
  );
});

test("the single file holds nothing that would end its script early", async () => {
  const html = await readFile(path.join(dist, "stackwell.html"), "utf8");
  assert.deepEqual(html.match(/<\/script|<!--/gi), ["</script"]);
});

test("the iframe page plays offline, and the single file is not stored", async (t) => {
  assert.doesNotMatch(await readFile(path.join(dist, "service-worker.js"), "utf8"), /stackwell\.html/);
  const server = await serve(dist);
  t.after(server.close);
  const page = await (await h.newContext(t, { serviceWorkers: "allow" })).newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  await page.goto(`${server.url}embed.html?mode=practice&queue=SZ`);
  await h.start(page);
  assert.equal((await h.state(page)).current, "S");
});

test("the example post's diagrams are solved as their captions say", async (t) => {
  const page = await (await h.newContext(t, { settings: { softDrop: 40 } })).newPage();
  await page.goto(`${h.site.url}example.html`);
  const solutions = [
    ["x", "x Space"],
    ["ArrowRight ArrowRight ArrowRight ArrowRight Space ArrowRight ArrowRight z", "z Space"],
  ];
  for (const [index, [approach, spin]] of solutions.entries()) {
    const diagram = page.locator("stackwell-game").nth(index);
    await diagram.scrollIntoViewIfNeeded();
    await diagram.evaluate((element) => element.start());
    await h.press(page, approach);
    await page.keyboard.down("ArrowDown");
    const hasLanded = ({ game }) =>
      game
        .field()
        .slice(0, 10)
        .some((cell) => cell & 0x10);
    await page.waitForFunction(hasLanded, await diagram.elementHandle());
    await page.keyboard.up("ArrowDown");
    await h.press(page, spin);
    assert.equal(await diagram.evaluate(({ game }) => game.state().end), "goal");
  }
});
