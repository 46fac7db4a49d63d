import assert from "node:assert/strict";
import { test } from "node:test";
import { phone } from "./fingers.js";
import * as h from "./harness.js";

const SAMPLE = h.sample("challenge-v1.txt").trim();

function shareSheet() {
  navigator.share = async (data) => void (window.shared = data);
}

async function finishAndSend(page, label) {
  await h.topOut(page);
  await h.settled(page);
  await h.buttonNamed(page, label).tap();
  return (await page.waitForFunction(() => window.shared)).jsonValue();
}

const piecesOf = async (page) => {
  const { current, next } = await h.state(page);
  return current + next;
};

test("a result goes to a friend, who plays the same pieces and answers", async (t) => {
  const options = { ...phone(), init: shareSheet };
  const page = await h.openPage(t, options);
  await h.start(page);
  const pieces = await piecesOf(page);
  const dare = await finishAndSend(page, "Challenge a friend");
  const { score } = await h.state(page);
  assert.equal(dare.text, `${score} in Marathon. Beat it?`);
  assert.ok(dare.url.length < 150, dare.url);

  // Chat programs take the sentence's full stop into the link.
  const friend = await h.openPage(t, { ...options, query: `${new URL(dare.url).hash}.` });
  await h.buttonNamed(friend, "Play").tap();
  await h.running(friend);
  assert.equal(await piecesOf(friend), pieces);
  for (const side of ["Left", "Right"]) await h.press(friend, `${`Arrow${side} `.repeat(4)}Space`);
  const answer = await finishAndSend(friend, "Send your answer");
  assert.match(answer.text, new RegExp(`in Marathon beats your ${score}`));

  await page.goto(answer.url);
  await page.getByText(`answer to your ${score} in Marathon.`).waitFor();
  await page.getByText("Your friend is ahead").waitFor();
});

test("the daily's challenge is copied with its date", async (t) => {
  const page = await h.openPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.clock.setSystemTime("2026-03-14T12:00Z");
  await h.start(page, { mode: "daily" });
  await h.topOut(page);
  await h.settled(page);
  await h.buttonNamed(page, "Challenge a friend").click();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /the daily of 2026-03-14\. Beat it\? http/,
  );
});

test("the frozen challenge opens; a cut-off or newer one says what it is", async (t) => {
  const page = await h.openPage(t, { query: SAMPLE });
  await page.getByText("2,912").first().waitFor();
  assert.equal(await piecesOf(page), "ZSOITL");
  for (const [link, words] of [
    [SAMPLE.slice(0, -10), /cut off/],
    [SAMPLE.replace("v=1", "v=2"), /newer version/],
  ]) {
    await h.visitAgain(page, link);
    await page.getByText(words).first().waitFor();
  }
});

test("the page has a preview for chats, whose picture is served", async (t) => {
  const page = await h.openPage(t);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.match(await tag("title"), /Stackwell/);
  const picture = await page.request.get(new URL(await tag("image"), page.url()).href);
  assert.equal(picture.headers()["content-type"], "image/png");
});
