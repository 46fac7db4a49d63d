// Errors name the real cause in the player's language, and what the browser does to the page is survived.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { openBlog, script } from "./blog.js";
import * as h from "./harness.js";

const FUMEN = "v115@9gF8DeF8DeF8DeF8NeAgH";
const SPRINT = h.sample("sprint.replay").trim();

/** Fails the requests that match, and returns what mends the line. */
async function cutOff(page, pattern) {
  await page.context().route(pattern, (route) => route.abort());
  return () => page.context().unroute(pattern);
}

test("a failed download blames nobody, and Try again leaves no trace of it", async (t) => {
  const { page: blog } = await openBlog(t, `${script()}<stackwell-game></stackwell-game>`);
  const page = await h.openPage(t);
  const diagram = () =>
    blog.locator("stackwell-game").evaluate((node, text) => node.setAttribute("fumen", text), FUMEN);
  for (const [where, pattern, open, shown] of [
    [blog, /fumen-.*js/, diagram, "Try this position"],
    [page, /records-.*wasm/, () => h.buttonNamed(page, "Records").click(), "No records yet"],
    [page, /fumen-.*wasm/, () => page.goto(`${h.site.url}#/builder`), "Make a T-spin double"],
  ]) {
    const mend = await cutOff(where, pattern);
    await open();
    await where.getByText("Check your connection").first().waitFor();
    await mend();
    await h.buttonNamed(where, "Try again").click();
    await where.getByText(shown).waitFor();
    assert.equal(await where.getByText(/connection|set-up is wrong/).count(), 0);
  }
});

test("a link that is cut off says so, and one from a quoted mail opens", async (t) => {
  const page = await h.openPage(t, { query: `#replay=${SPRINT.slice(0, -30)}` });
  await page.getByRole("dialog", { name: "This replay could not be opened" }).getByText("cut off").waitFor();
  await h.visitAgain(page, `#replay=${SPRINT.replace(/.{70}/g, "$& > ")}_ Sent from my phone&fbclid=abc`);
  await h.buttonNamed(page, "Race it").waitFor();
  await page.waitForURL(`${h.site.url}#replay=${SPRINT}`);
});

test("in Chinese, a bad attribute and a bad queue are explained in Chinese", async (t) => {
  const { page: blog } = await openBlog(
    t,
    `${script()}<stackwell-game lang="zh" board="##"></stackwell-game>`,
  );
  await blog.getByText("board 第 1 行有 2 格，应为 10 格").waitFor();
  const page = await h.openPage(t, { locale: "zh-CN", query: "#/edit" });
  await page.getByRole("textbox").last().fill("TQ");
  await h.press(page, "Enter");
  await page.getByText("方块只能是 IJLOSTZ 之一").waitFor();
});

test("the builder reads a text board or a whole tag, and explains two fumens and a blank count", async (t) => {
  const page = await h.openPage(t, { query: "#/builder" });
  await h.buttonNamed(page, "Fumen").click();
  const paste = (text) => page.getByLabel("Fumen code or link").fill(text);
  const writes = (text) =>
    page.waitForFunction(
      (wanted) =>
        document
          .querySelector("stackwell-game")
          .shadowRoot.querySelector(".copy-box textarea")
          ?.value.includes(wanted),
      text,
    );
  await paste(/<stackwell-game.*/.exec(h.source("README.md"))[0]);
  await writes('board="##......../#...######/##.#######" queue="T" goal="tspin-double"');
  await paste("##......../#...######");
  await writes('board="##......../#...######" style');
  await paste("2\n|GG______GG|\n+----------+");
  await writes('board="##......##"');
  await paste(`看这个（${FUMEN}）`);
  await writes(`fumen="${FUMEN}"`);
  await paste(`${FUMEN}\nv115@vhARQJ`);
  await page.getByText("more than one fumen").waitFor();
  await paste(FUMEN);
  await page.getByLabel("Goal").selectOption("Clear lines");
  await page.getByRole("textbox", { name: "Lines" }).fill("");
  await page.getByText("Type how many lines to clear").waitFor();
});

test("a damaged backup says where", async (t) => {
  const page = await h.openPage(t, { query: "#/records" });
  const text = h.sample("backup-v1.json");
  const backup = JSON.parse(text);
  const slip = (code) => `${code.slice(0, 20)}!${code.slice(21)}`;
  const changed = (changes) => JSON.stringify({ ...backup, ...changes });
  for (const [contents, message] of [
    [text.replace('"version":', '"version"'), "is not valid JSON"],
    [changed({ replays: undefined }), "“replays” is missing"],
    [changed({ records: slip(backup.records) }), "its bests have been altered"],
    [changed({ replays: backup.replays.with(1, slip(backup.replays[1])) }), /^Replays1$/],
    [changed({ skin: blankPng(40960, 5120).toString("base64") }), /^Your image1$/],
    [`Here it is:\n\`\`\`json\n${text}\`\`\`\nBye`, "Finished games in this backup: 3"],
  ]) {
    const file = { name: "mine.json", mimeType: "text/plain", buffer: Buffer.from(contents) };
    await page.locator("[type=file]").last().setInputFiles(file);
    await page.getByText(message).waitFor();
  }
});

/** One bit a pixel. */
function blankPng(width, height) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([1, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.alloc((width / 8 + 1) * height))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

test("a huge skin is refused without being decoded", async (t) => {
  const init = () => {
    const decodes = () => {
      throw new Error("decoded");
    };
    window.createImageBitmap = HTMLImageElement.prototype.decode = decodes;
  };
  const page = await h.openPage(t, { query: "#/settings?tab=look", init });
  const file = { name: "huge.png", mimeType: "image/png", buffer: blankPng(40960, 5120) };
  await page.locator("[type=file]").setInputFiles(file);
  await page.getByText("huge.png is 40960 × 5120 pixels").waitFor();
});

test("a canvas that the browser restores is drawn again, and figures are not for translation", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { mode: "practice" });
  await h.frames(page);
  const isRedrawn = await page.locator(".board").evaluate((canvas) => {
    const before = canvas.toDataURL();
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
    return canvas.toDataURL() === before;
  });
  assert.ok(isRedrawn);
  assert.deepEqual(
    new Set(await page.locator("dd").evaluateAll((all) => all.map((dd) => dd.translate))),
    new Set([false]),
  );
});

test("in forced colours, what is on looks different from what is off", async (t) => {
  const page = await h.openPage(t, { forcedColors: "active", query: "#/settings" });
  const [on, off] = [
    await page.getByLabel("Ghost piece").screenshot(),
    await page.getByLabel("Mark the rotation").screenshot(),
  ];
  assert.ok(!on.equals(off));
  const colour = (name) =>
    h.buttonNamed(page, name).evaluate((node) => getComputedStyle(node).backgroundColor);
  assert.notEqual(await colour("Game"), await colour("Keys"));
});

test("the browser's automatic darkening leaves the light theme alone", async (t) => {
  const { page } = await openBlog(t, `${script()}<stackwell-game theme="light"></stackwell-game>`);
  await page.getByText("No record yet").waitFor();
  const { x, y } = await page.locator(".primary").boundingBox();
  const picture = () => page.screenshot({ clip: { x: x + 20, y: y + 10, width: 4, height: 4 } });
  const before = await picture();
  await (
    await page.context().newCDPSession(page)
  ).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  assert.ok(before.equals(await picture()));
});
