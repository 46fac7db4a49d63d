import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { buttonNamed, kept, openPage, sample, start, state, topOut } from "./harness.js";

const BACKUP = sample("backup-v1.json");
const edited = (changes) => JSON.stringify({ ...JSON.parse(BACKUP), ...changes });

async function openRecords(t, { name = "Records", ...options } = {}) {
  const page = await openPage(t, options);
  await buttonNamed(page, name).click();
  await page.locator(".files").waitFor();
  return page;
}

async function choose(page, button, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), buttonNamed(page, button).click()]);
  await chooser.setFiles({ name: "mine.json", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const results = (page) => page.locator("td.result").allTextContents();
const games = (page) => page.locator(".records dd").first().textContent();
const told = (page, text) => page.getByText(text).waitFor();

test("the frozen backup imports whole, and adds nothing when an editor has re-saved it", async (t) => {
  const page = await openRecords(t);
  await told(page, "No records yet");
  await assertAccessible(page, "empty");
  await choose(page, "Import", BACKUP);
  await buttonNamed(page, "Import the settings too").click();
  await told(page, "New games: 3.");
  assert.deepEqual([await results(page), await games(page)], [["3,974", "38"], "3"]);
  await page.getByRole("img", { name: /2 games .* the best 3,974/ }).waitFor();
  await assertAccessible(page, "list");
  const before = await stored(page);
  assert.equal(JSON.parse(before["stackwell:settings"]).das, 100);
  assert.deepEqual(await kept(page, "skin"), [JSON.parse(BACKUP).skin]);

  const windows = `\ufeff${BACKUP.replaceAll("\n", "\r\n").replaceAll("  ", "\t")}`;
  const utf16 = () => Buffer.from(windows, "utf16le");
  for (const contents of [windows, utf16(), utf16().swap16()]) {
    await page.locator(".toast").evaluate((toast) => toast.replaceChildren());
    await choose(page, "Import", contents);
    await told(page, "New games: 0.");
  }
  assert.deepEqual(await stored(page), before);
});

test("an export carries a played game to another device, where it joins the records there", async (t) => {
  const home = await openPage(t);
  await start(home);
  await topOut(home);
  const { score } = await state(home);
  await buttonNamed(home, "Menu").click();
  await buttonNamed(home, "Records").click();
  const [download] = await Promise.all([
    home.waitForEvent("download"),
    buttonNamed(home, "Export everything").click(),
  ]);

  const away = await openRecords(t);
  await choose(away, "Import", BACKUP);
  await buttonNamed(away, "Import the records only").click();
  await told(away, "New games: 3.");
  await choose(away, "Import", readFileSync(await download.path()));
  await told(away, "New games: 1.");
  assert.deepEqual([await results(away), await games(away)], [["3,974", String(score), "38"], "4"]);
  await away.getByRole("button", { name: "Watch number 2" }).click();
  await away.locator(".records").waitFor({ state: "detached" });
});

test("an import shows what it would change, and can take the records alone", async (t) => {
  const page = await openRecords(t, { settings: { das: 120, modernKeys: { hold: ["KeyV"] } } });
  const before = await stored(page);
  const settings = {
    das: 100,
    language: "zh-CN",
    modernKeys: { hardDrop: ["Enter"] },
    solved: { "s-spin": true },
  };
  await choose(page, "Import", edited({ settings }));
  assert.deepEqual((await page.locator(".changes").innerText()).split("\n"), [
    ...["Language", "Automatic → 简体中文", "DAS", "120 → 100"],
    ...["Modern · Keys · Hard drop", "Space → Enter", "Modern · Keys · Hold", "V → C, Shift, R Shift"],
  ]);
  await assertAccessible(page, "an import");
  assert.deepEqual(await stored(page), before);
  await page.keyboard.press("Enter");
  await told(page, "New games: 3.");
  const after = await stored(page);
  assert.deepEqual(JSON.parse(after["stackwell:settings"]), {
    ...JSON.parse(before["stackwell:settings"]),
    solved: settings.solved,
  });
});

test("a bad file changes nothing, and its fault is named in the player's language", async (t) => {
  const page = await openRecords(t, { name: "纪录", locale: "zh-CN", viewport: { width: 390, height: 664 } });
  const { records } = JSON.parse(BACKUP);
  const before = await stored(page);
  for (const [contents, fault] of [
    ["", "是空文件"],
    [BACKUP.slice(0, -40), "不完整"],
    ["[1]", "不是 Stackwell 的备份文件"],
    [edited({ records: records.slice(0, -1) + "!" }), "已损坏"],
    [edited({ version: 3 }), "来自较新版本"],
  ]) {
    await choose(page, "导入", contents);
    await page.getByRole("alert").filter({ hasText: fault }).waitFor();
  }
  await choose(page, "打开回放文件", " ".repeat(33 * 2 ** 20));
  await page.getByRole("alert").filter({ hasText: "32 MB" }).waitFor();
  assert.deepEqual([await stored(page), await kept(page, "history")], [before, []]);
  await assertAccessible(page, "refusal");
});

test("a replay file opens in the viewer", async (t) => {
  const page = await openRecords(t);
  await choose(page, "Open a replay file", `\ufeff${sample("marathon.replay")}\r\n`);
  await page.locator(".records").waitFor({ state: "detached" });
});
