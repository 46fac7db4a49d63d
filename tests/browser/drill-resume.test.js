import assert from "node:assert/strict";
import { test } from "node:test";
import * as h from "./harness.js";

const BARS = "board=xxx....xxx/xxx....xxx&goal=perfect-clear&queue=II,*p3";
const snapshot = async (page) => [await h.state(page), await h.falling(page)];

async function reload(page) {
  await page.reload();
  await page.locator(".drill").waitFor();
}

test("a round resumes after a reload, or on a new visit, and is dropped on leaving", async (t) => {
  const page = await h.openDrill(t, BARS);
  await h.press(page, "Space p");
  const before = await snapshot(page);
  await reload(page);
  await page.getByText("Still possible").waitFor();
  assert.deepEqual(await snapshot(page), before);
  await h.visitAgain(page);
  await h.buttonNamed(page, "Resume").click();
  await h.running(page);
  await h.press(page, "Space");
  await page.getByText("1/1 (100%)").waitFor();
  await reload(page);
  await page.getByText("Solved!").waitFor();
  await h.press(page, "r");
  await h.running(page);
  await h.press(page, "Space Space");
  await page.getByText("Solved!").waitFor();
  await page.getByText("1/1 (100%)").waitFor();
  await h.press(page, "r");
  await h.running(page);
  await h.press(page, "Space p");
  const title = await h.secondTab(page, "#/unfinished");
  await title.getByRole("heading", { name: "Drill", exact: true }).waitFor();
  await h.buttonNamed(page, "Back").click();
  await title.getByText("There is no unfinished game.").waitFor();
});

test("a reload does not give back a first try", async (t) => {
  const page = await h.openDrill(t, BARS);
  await h.press(page, "p v");
  await page.getByText("1 / 2", { exact: true }).waitFor();
  await reload(page);
  await h.start(page);
  await h.press(page, "Space Space");
  await page.getByText("Solved!").waitFor();
  await page.getByText("0/1 (0%)").waitFor();
});

test("terms changed in place resume, and garbage that has come does not come again", async (t) => {
  const page = await h.openDrill(t, "id=pressure&attack=60&burst=1&gravity=0", { clock: true });
  await h.press(page, "p");
  await h.buttonNamed(page, "More").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption({ label: "All-spin" });
  await h.buttonNamed(page, "Play").click();
  await page.waitForURL(/rules=all-spin/);
  await h.running(page);
  await h.pass(page, 10_000);
  await h.press(page, "Space p");
  const lines = () =>
    page.locator("stackwell-game").evaluate(({ game }) => {
      const rows =
        game
          .field()
          .slice(0, 400)
          .filter((cell) => cell === 8).length / 9;
      return rows + game.state().waiting;
    });
  const before = await lines();
  assert.ok(before >= 7, `only ${before} lines came`);
  await h.visitAgain(page);
  await h.buttonNamed(page, "Resume").click();
  await h.running(page);
  await h.press(page, "p");
  assert.match(page.url(), /rules=all-spin/);
  assert.ok((await lines()) - before < before / 2, `${before} lines became ${await lines()}`);
});

async function openWithSave(t, text) {
  const page = await h.openPage(t);
  await page.evaluate((value) => (localStorage["stackwell:game-2"] = value), text);
  await reload(page);
  return page;
}

test("the frozen sample of a saved round opens, with its answer", async (t) => {
  const page = await openWithSave(t, h.sample("round-v1.json"));
  await page.getByText("Still possible").waitFor();
  assert.equal((await h.state(page)).pieces, 1);
  await h.press(page, "v");
  await page.getByText("1 / 2", { exact: true }).waitFor();
});

test("a damaged round is set aside, and a new one dealt", async (t) => {
  const damaged = JSON.stringify({ ...JSON.parse(h.sample("round-v1.json")), more: { round: 7 } });
  const page = await openWithSave(t, damaged);
  await page.getByText("It has been set aside").waitFor();
  assert.deepEqual((await h.kept(page, "aside", ([game]) => game))[0].more, { round: 7 });
  await h.start(page);
  assert.equal((await h.state(page)).pieces, 0);
});
