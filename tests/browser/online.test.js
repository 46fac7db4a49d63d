import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { dist } from "../../scripts/lib/shell.js";
import { serveWithRelay } from "../../scripts/relay/index.js";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

let relay;
before(async () => (relay = await serveWithRelay(dist)));
after(() => relay.close());

async function visit(t, url, options) {
  const page = await (await h.newContext(t, options)).newPage();
  await page.goto(url);
  return page;
}

const click = (page, name) => h.buttonNamed(page, name).click();
const heading = (page, name) => page.getByRole("dialog", { name, exact: true }).waitFor();
const piecesReach = (page, count) =>
  page.waitForFunction(
    (pieces) => document.querySelector("stackwell-game")?.game?.state().pieces >= pieces,
    count,
  );
const stack = (page) =>
  page
    .locator("stackwell-game")
    .evaluate(({ game }) => [...game.field().slice(0, 100)].map((cell) => (cell < 16 ? cell : 0)));

async function createRoom(page) {
  await click(page, "Create room");
  return page.getByRole("textbox", { name: "Invite link" }).inputValue();
}

test("a desktop and a phone play a match through a reload, with a watcher from mid-round", async (t) => {
  const host = await visit(t, relay.url, { settings: { firstTo: 1 } });
  await click(host, "With friends");
  await host.getByRole("textbox", { name: "Nickname" }).fill("<b>Ada</b>");
  await assertAccessible(host, "entrance");
  const invite = await createRoom(host);
  await host.getByText("works only on this computer").waitFor();

  const guest = await visit(t, invite, { ...phone(), locale: "zh-CN" });
  await guest.locator(".seats li", { hasText: /<b>Ada<\/b>.*房主/ }).waitFor();
  await assertAccessible(guest, "lobby");
  await h.buttonNamed(guest, "准备").tap();
  await click(host, "Ready");
  await h.running(host);
  assert.equal((await h.state(host)).next, (await h.state(guest)).next);

  await (await fingersOn(guest)).stroke(await middleOf(guest.locator(".well").first()), [0, 160, 60]);
  await h.press(host, "ArrowLeft Space KeyX Space");
  const watcher = await visit(t, invite);
  await piecesReach(watcher, 2);
  await h.press(watcher, "Space");
  const built = await stack(host);
  await host.reload();
  await piecesReach(host, 2);
  assert.deepEqual([await stack(host), await stack(watcher)], [built, built]);
  await h.running(host);
  await assertAccessible(host, "playing");

  await h.topOut(host);
  await Promise.all([
    heading(host, "Player 2 wins"),
    heading(watcher, "Player 2 wins"),
    guest.locator(".results").waitFor(),
  ]);
  const won = await h.state(guest);
  assert.deepEqual([won.end, won.pieces, await stack(watcher)], ["goal", 1, await stack(host)]);
  await assertAccessible(host, "result");
  await click(host, "Review");
  await host.locator("[data-review=done]").waitFor();
  await h.buttonNamed(guest, "再来一场").tap();
  await host.getByText("Ready to play: Player 2").waitFor();
  await host.goBack();

  await click(watcher, "Back to the room");
  await watcher.getByRole("combobox", { name: "Handicap" }).selectOption("Just watch");
  await click(host, "Rematch");
  await host.locator(".results").waitFor({ state: "detached" });
  await h.running(host);
  await h.press(host, "Escape");
  await click(host, "Leave and forfeit");
  await watcher.getByText("<b>Ada</b> left the match.").waitFor();
});

test("an embed plays on the relay that it names, and on while the reader is elsewhere", async (t) => {
  const body = `${script()}<input><stackwell-game relay="${relay.url}"></stackwell-game>`;
  const { page } = await openBlog(t, body);
  await click(page, "With friends");
  const invite = await createRoom(page);
  const guest = await visit(t, `${relay.url}#/online`);
  await guest.getByRole("textbox", { name: "Or paste an invite" }).fill(`Come and play! ${invite}.`);
  for (const [each, name] of [
    [guest, "Join"],
    [guest, "Ready"],
    [page, "Ready"],
  ])
    await click(each, name);
  await h.running(page);
  await h.press(page, "Space");
  await page.locator("body > input").click();
  await page.getByText("Click here to play on").waitFor();
  await h.running(page);
  await page.reload();
  await piecesReach(page, 1);
  assert.equal(new URL(page.url()).hash, "");
});

test("a static site says that it has no relay, and a closed room says so", async (t) => {
  const page = await h.openPage(t, { query: "#/online" });
  await page.getByRole("alert").getByText("This site has no relay").waitFor();
  const sample = h.sample("online-v1.json");
  await page.goto(relay.url);
  await page.evaluate((text) => (localStorage["stackwell:online"] = text), sample);
  await page.goto(`${relay.url}#/online?room=${JSON.parse(sample).seats[0].room}`);
  await page.getByText("This room has closed.").waitFor();
  await click(page, "Make a new one");
  assert.equal(await page.getByRole("textbox", { name: "Nickname" }).inputValue(), "Ada 方块");
  await createRoom(page);
  assert.deepEqual((await h.stored(page, "online")).seats[1], JSON.parse(sample).seats[0]);
});

const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

test("a match waits for a host who has gone to paste the link, and calls them", async (t) => {
  const host = await visit(t, `${relay.url}#/online`);
  const invite = await createRoom(host);
  await host.getByRole("combobox", { name: "Rules" }).selectOption("All-spin");
  await h.buttonNamed(host, "Ready").dblclick();
  await setHidden(host, true);
  const guest = await visit(t, invite);
  await guest.getByRole("textbox", { name: "Nickname" }).press("Escape");
  await click(guest, "Stay");
  await click(guest, "Ready");
  await guest.getByText("Waiting for Player 1").waitFor();
  await host.waitForFunction(() => document.title.includes("Ready to play: Player 2"));
  assert.equal(await h.state(host), null);
  await setHidden(host, false);
  await h.running(host);
  assert.deepEqual([(await h.state(guest)).rules, await host.title()], ["all-spin", "Stackwell"]);

  // Their own link, in another tab, is still them.
  const again = await host.context().newPage();
  await again.goto(invite);
  await host.getByText("opened this room in another tab").waitFor();
  await h.running(again);
  await h.press(again, "Space");
  await piecesReach(again, 1);
});

test("four play a match, one on a phone; the host leaves out a straggler, and removes them", async (t) => {
  const host = await visit(t, `${relay.url}#/online`, { settings: { firstTo: 1 } });
  const invite = await createRoom(host);
  const friends = [];
  for (const options of [phone(), {}, {}, {}]) {
    friends.push(await visit(t, invite, options));
    await h.buttonNamed(friends.at(-1), "Ready").waitFor();
  }
  const [small, third, fourth, straggler] = friends;
  for (const page of [small, third, fourth]) await click(page, "Ready");
  await host.getByText("Ready to play: Player 2, Player 3, and Player 4").waitFor();
  await click(host, "Start with those who are ready");
  await h.running(small);
  await assertAccessible(small, "a crowd");
  assert.ok((await small.locator("[part=board]").boundingBox()).width >= 230);
  const named = (role) => small.locator(`.crowd .${role} bdi`).innerText();
  assert.deepEqual([await named("target"), await named("attacker")], ["Player 3", "Player 1"]);
  assert.equal(await straggler.locator(".onlooking .crowd li").count(), 4);

  for (const page of [third, host, fourth]) {
    while (!(await h.state(page)).over) await h.press(page, "Space Space");
    if (page === third) {
      await page.getByText("You’re out: #4.").waitFor();
      await click(page, "Lobby");
      await click(page, "Watch the round");
    }
  }
  await heading(host, "Player 2 wins");
  await heading(small, "You win!");
  assert.equal((await h.state(small)).end, "goal");
  await h.settled(host);
  await host.getByRole("combobox", { name: "Whose board" }).selectOption("Player 3");
  await click(host, "Review");
  await host.locator(".whose").getByText("Player 3").waitFor();
  await host.goBack();
  for (const name of ["Back to the room", "Remove Player 5", "Remove"]) await click(host, name);
  await straggler.getByText("The host has removed you").waitFor();
  await click(host, "Leave");
  await click(third, "Back to the room");
  await third.locator(".seats li", { hasText: /Player 2Host.*Matches: 1/ }).waitFor();
  await host.goto(`${relay.url}#/records`);
  await host.getByText("Against Player 2, Player 4, and Player 3").waitFor();
});
