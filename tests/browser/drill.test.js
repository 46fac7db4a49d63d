import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CATALOGUE } from "../../www/features/train/drills.js";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

const BARS = "board=xxx....xxx/xxx....xxx&goal=perfect-clear";
const click = (page, name) => h.buttonNamed(page, name).click();
const queueOf = async (page) => h.state(page).then(({ current, next }) => current + next);

async function dealAnother(page, act = () => h.press(page, "n")) {
  const { seed } = await h.state(page);
  await act();
  await page.waitForFunction(
    (before) => document.querySelector("stackwell-game").game.state().seed !== before,
    seed,
  );
}

test("the loop: only a first try counts, R keeps the queue, V shows the answer, and N deals again", async (t) => {
  const page = await h.openDrill(t, `${BARS}&queue=II,*p3`);
  const queue = await queueOf(page);
  await h.press(page, "Space");
  await page.getByText("Still possible").waitFor();
  await h.press(page, "Space");
  await page.getByText("1/1 (100%) · streak 1").waitFor();
  await assertAccessible(page, "a drill");
  await h.press(page, "r");
  assert.equal(await queueOf(page), queue);
  await dealAnother(page);
  await h.press(page, "KeyX ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space");
  await page.getByText("No longer possible").waitFor();
  await h.press(page, "v");
  await page.getByText("1 / 2", { exact: true }).waitFor();
  await h.press(page, "r Space Space");
  await page.getByText("1/2 (50%) · streak 0").waitFor();
});

test("no drill opens on its answer", async (t) => {
  const page = await h.openPage(t);
  for (const id of Object.keys(CATALOGUE)) {
    await page.locator("stackwell-game").evaluate((game, drill) => game.setAttribute("drill", drill), id);
    await h.loaded(page);
    await page.locator(".drill").getByRole("button", { name: "Play", exact: true }).waitFor();
  }
});

test("an opener's outline fades as it is learnt, and another that fits can be chosen", async (t) => {
  const page = await h.openDrill(t, "board=...IIII.../;IIII......&goal=build&queue=I");
  const opacity = () => page.locator(".target").evaluate((node) => Number(getComputedStyle(node).opacity));
  for (const expected of [1, 5 / 6]) {
    await click(page, "Shape 1");
    await page.locator("[aria-pressed=true]", { hasText: "Shape 1" }).waitFor();
    assert.ok(Math.abs((await opacity()) - expected) < 0.01);
    await h.press(page, "Space");
    await page.getByText("Solved!").waitFor();
    await dealAnother(page, () => h.press(page, "Enter"));
  }
});

test("by touch: from Learn into a drill, paint its board, save it, and find it again", async (t) => {
  const page = await h.openPage(t, { ...phone() });
  const tap = (name) => page.getByRole("button", { name }).first().tap();
  for (const name of ["Learn", /^Pressure/, "Pause", "More", "Paint the board"]) await tap(name);
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  const fingers = await fingersOn(page);
  await fingers.stroke({ x: x + width / 20, y: y + height - width / 20 }, [width / 2, 0, 100]);
  await dealAnother(page, () => tap("Done"));
  assert.match(decodeURIComponent(page.url()), /board=######\.\.\.\./);
  await fingers.stroke(await middleOf(page.locator(".well")), [0, 140, 50]);
  assert.equal((await h.state(page)).pieces, 1);
  for (const name of ["Pause", "More", "Edit, save or share"]) await tap(name);
  await page.getByRole("textbox", { name: "Name" }).fill("<i>Mine</i>");
  await tap("Save");
  await page.getByText("Saved.").waitFor();
  await assertAccessible(page, "the maker");
  await h.visitAgain(page, "#/learn");
  await tap("<i>Mine</i>");
  await page.locator(".drill").getByText("<i>Mine</i>").waitFor();
  for (const name of ["Pause", "More", "Edit, save or share"]) await tap(name);
  await page.getByRole("textbox", { name: "Name" }).fill("Renamed");
  await tap("Save changes");
  await page.getByText("Saved.").waitFor();
  await h.visitAgain(page, "#/learn");
  await page.locator(".saved-drill").first().waitFor();
  assert.deepEqual(
    await page
      .locator(".saved-drill")
      .locator("button:not(.icon)")
      .allInnerTexts()
      .then((all) => all.map((text) => text.split("\n")[0])),
    ["Renamed"],
  );
});

test("More closes on the same round", async (t) => {
  const page = await h.openDrill(t, `${BARS}&queue=II,*p3`);
  await h.press(page, "Space p");
  const before = await h.state(page);
  for (const close of [() => click(page, "Back to the round"), () => h.press(page, "Escape")]) {
    await click(page, "More");
    await close();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  assert.deepEqual(await h.state(page), before);
});

test("terms that cannot be dealt are explained beside the maker's button, and in a link", async (t) => {
  const terms = "queue=[^T]!&goal=tspin-double";
  const page = await h.openPage(t, { query: `#/maker?${terms}` });
  await click(page, "Play");
  await page.getByRole("alert").getByText("The queue has no T, which the goal needs.").waitFor();
  await h.visitAgain(page, `#/drill?${terms}`);
  await page.getByRole("dialog", { name: "This drill can’t be dealt" }).getByText("has no T").waitFor();
});

test("a practice position survives a restart, and becomes a drill that plays from its embed", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { mode: "practice" });
  await h.press(page, "Escape");
  await click(page, "Edit the position");
  await page.getByRole("gridcell", { name: /column 1, row 1$/ }).click();
  await page.getByRole("textbox", { name: /^Queue/ }).fill("SZ");
  await click(page, "Play this position");
  await h.press(page, "Space r");
  assert.deepEqual(
    [
      (await queueOf(page)).slice(0, 2),
      await page.evaluate(() => document.querySelector("stackwell-game").game.field()[0]),
    ],
    ["SZ", 8],
  );
  await h.press(page, "Escape");
  for (const name of ["Edit the position", "Make a drill"]) await click(page, name);
  await page.getByRole("textbox", { name: "Queue or pattern" }).fill("[T");
  await click(page, "Share");
  await page.getByText("has a [ with no ]").waitFor();
  await page.getByRole("textbox", { name: "Queue or pattern" }).fill("T,[IO]!");
  await click(page, "Share");
  const blog = await openBlog(t, await page.getByRole("textbox", { name: "Embed" }).inputValue());
  await blog.page.locator(".drill").waitFor();
  await h.start(blog.page);
  assert.match(await queueOf(blog.page), /^T(IO|OI)/);
});

test("the element takes a pattern, and can turn 180° off", async (t) => {
  const { page } = await openBlog(
    t,
    `${script()}<stackwell-game board="####.#####/####.#####/###...####" queue="[JL]!,*" flips="false"></stackwell-game>`,
  );
  await page.locator(".drill").waitFor();
  await h.start(page);
  const before = await h.falling(page);
  await h.press(page, "a");
  assert.deepEqual([/^(JL|LJ)/.test(await queueOf(page)), await h.falling(page)], [true, before]);
  await h.start(page, { flips: "" });
  const again = await h.falling(page);
  await h.press(page, "a");
  assert.notDeepEqual(await h.falling(page), again);
});

test("the solver gives both chances and its solutions, in a worker that Stop ends", async (t) => {
  const page = await h.openPage(t, { query: "#/solver" });
  await click(page, "Solve");
  await page.getByText("solutions cover every solvable queue").waitFor();
  assert.deepEqual(await page.locator(".chance strong").allTextContents(), ["84.64%", "85.36%"]);
  await page.locator(".gallery svg").first().waitFor();
  await assertAccessible(page, "the solver");
  await page.getByRole("textbox", { name: "Or paste a fumen" }).fill("##........");
  await page.getByRole("combobox", { name: "Lines" }).selectOption("5");
  await page.getByRole("textbox", { name: "Queue or pattern" }).fill("SSZZ,*p7,*p2");
  await click(page, "Solve");
  await Promise.all([page.workers()[0].waitForEvent("close"), click(page, "Stop")]);
  await page.getByText("Stopped.").waitFor();
  assert.equal(await page.locator(".chance").count(), 0);
});

test("the frozen sample of drills opens, and travels in a backup", async (t) => {
  const page = await h.openPage(t, { query: "#/records" });
  await page.evaluate((text) => (localStorage["stackwell:drills"] = text), h.sample("drills-v1.json"));
  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /^Export/ }).click(),
  ]);
  const other = await h.openPage(t, { query: "#/records" });
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    other.getByRole("button", { name: /^Import/ }).click(),
  ]);
  await chooser.setFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  });
  await other.getByText("Your drills (1)").waitFor();
  await h.visitAgain(other, "#/learn");
  await other.getByRole("button", { name: /^T-spins.*6\/8 \(75%\) · streak 2/ }).waitFor();
  await other.getByRole("button", { name: /^Two bars/ }).click();
  await other.getByText("Make a perfect clear").waitFor();
});
