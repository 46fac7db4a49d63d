import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeFumen } from "../../dist/core.js";
import { assertAccessible } from "./axe.js";
import { openBlog } from "./blog.js";
import * as h from "./harness.js";

const OPENER = "###.....##/###....###/###...####/###....###";
const figureScript = () => `<script type="module" src="${h.site.url}figure.js"></script>`;
const chances = (page) => page.locator(".chance strong").allTextContents();

test("the screen takes pasted lines and a fumen's terms, and asks for cover and set-ups", async (t) => {
  const page = await h.openPage(t, { query: "#/solver?board=&queue=" });
  const [paste, queue] = ["Or paste a fumen", "Queue or pattern"].map((name) =>
    page.getByRole("textbox", { name }),
  );
  async function solve(words) {
    await h.buttonNamed(page, "Solve").click();
    await page.getByText(words).first().waitFor();
  }
  await paste.fill(await encodeFumen([{ board: OPENER.split("/"), comment: "4 -p T,*p4" }]));
  await page.waitForFunction(() => location.hash.includes("lines=4"));
  assert.equal(await queue.inputValue(), "T,*p4");
  await queue.fill("I,*p4\nT,*p4");
  await solve("1,421 of 1,680 queues");
  await page.getByText("4 lines · hold · SRS").first().waitFor();

  await h.buttonNamed(page, "Cover").click();
  await paste.fill("v115@vhGXKJWyBNpBToB0fBJnBCjB");
  await page.waitForFunction(() => location.hash.includes("ZZ"));
  await queue.fill("*p7");
  await solve("2,520 of 5,040 queues");
  await h.buttonNamed(page, "Set-up").click();
  await solve(/^Ways to build it/);
  await assertAccessible(page, "set-ups");
});

test("<stackwell-solutions> loads the solver only when it is near, answers a queue, and drills", async (t) => {
  const element = `<stackwell-solutions board="${OPENER}" queue="I,*p4"></stackwell-solutions>`;
  const { page } = await openBlog(t, `${figureScript()}<div style="height:4000px"></div>${element}`);
  await page.waitForFunction(() => customElements.get("stackwell-solutions"));
  const hasSolver = () =>
    page.evaluate(() => performance.getEntries().some(({ name }) => /drills-.*wasm/.test(name)));
  assert.equal(await hasSolver(), false);
  await page.locator("stackwell-solutions").scrollIntoViewIfNeeded();
  await page.getByText("Proven minimal.").waitFor();
  assert.deepEqual([await chances(page), await hasSolver()], [["84.64%"], true]);
  await page.locator(".gallery [role=button] svg").first().waitFor();
  await page.getByRole("checkbox").check();
  await page.getByText("85.36%").first().waitFor();
  await page.getByRole("textbox").fill("itjso");
  await page.getByText(/^Solutions for this queue: \d/).waitFor();
  await page.getByRole("textbox").fill("OOOOO");
  await page.getByText("This queue has no perfect clear.").waitFor();
  await page.getByRole("textbox").fill("");
  await h.buttonNamed(page, "Drill this").click();
  await page.getByText("Make a perfect clear").waitFor();
});

test("a figure goes on from its set-up to the clear", async (t) => {
  const figure = '<stackwell-figure board="###IIII.../#########." clear="*p4"></stackwell-figure>';
  const { page } = await openBlog(t, figureScript() + figure);
  await page.locator("stackwell-figure [role=button]").first().click();
  await page.locator("[data-phase=playing]").waitFor();
  await h.press(page, "Space");
  await h.buttonNamed(page, "Now clear it ›").click();
  await page.getByText("Make a perfect clear").waitFor();
});
