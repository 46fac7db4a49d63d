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
  await page.getByText("Stackwell is ready to play offline.").first().waitFor();
  server.close();
  await page.goto(`${server.url}embed.html?mode=practice&queue=SZ`);
  await h.start(page);
  assert.equal((await h.state(page)).current, "S");
});

test("every figure of the example post plays, mirrored or not", async (t) => {
  const page = await (await h.newContext(t)).newPage();
  await page.goto(`${h.site.url}example.html`);
  const goals = [];
  for (const isMirrored of [false, true]) {
    await page.getByRole("checkbox").setChecked(isMirrored);
    for (const figure of await page.locator("stackwell-figure").all()) {
      await figure.locator("svg").click();
      await figure.locator(".playing:not(.starting)").waitFor();
      goals.push((await h.state(page)).goal ?? "none");
      await h.buttonNamed(page, "‹ Back to the picture").click();
    }
  }
  assert.equal(goals.join(" "), "match none match match match match perfect-clear ".repeat(2).trim());
});
