// A site with its own relay, and a second relay that links name.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { dist } from "../../scripts/lib/shell.js";
import { serveWithRelay } from "../../scripts/relay/index.js";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import * as h from "./harness.js";

let own, other;
before(async () => ([own, other] = await Promise.all([serveWithRelay(dist), serveWithRelay(dist)])));
after(() => [own, other].forEach((relay) => relay.close()));

/** As an init script. It notes each call as it is made, so that a test need not wait to see that there was none. */
function noteTraffic() {
  const traffic = (window.traffic = []);
  const { fetch, WebSocket } = window;
  window.fetch = (url, options) => (traffic.push({ url: String(url) }), fetch(url, options));
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      traffic.push({ url });
    }
    send(text) {
      traffic.push({ url: this.url, text });
      super.send(text);
    }
  };
}

const hostOf = (url) => new URL(url).host;
const trafficTo = async (page, { url }) =>
  (await page.evaluate(() => window.traffic)).filter((each) => hostOf(each.url) === hostOf(url));
const secretsSentTo = async (page, relay) =>
  (await trafficTo(page, relay)).flatMap(({ text = "[]" }) => JSON.parse(text)[1]?.secret ?? []);

async function visit(t, url, options) {
  const page = await (await h.newContext(t, { init: noteTraffic, ...options })).newPage();
  await page.goto(url);
  return page;
}

const click = (page, name) => h.buttonNamed(page, name).click();
const linkTo = (relay, more) => `${own.url}#/online?${new URLSearchParams({ relay: relay.url, ...more })}`;
const roomOf = (invite) => invite.slice(-24);
const inviteOn = (page) => page.getByRole("textbox", { name: "Invite link" }).inputValue();

async function createRoom(page) {
  await click(page, "Create room");
  return inviteOn(page);
}

async function assertAsks(page, relay) {
  const card = page.getByRole("dialog", { name: "Use another relay?" });
  await card.getByText(hostOf(relay.url), { exact: true }).waitFor();
  await card.getByRole("button", { name: "Connect", exact: true, disabled: false }).waitFor();
  assert.deepEqual(await trafficTo(page, relay), []);
}

test("a room's invite with another relay asks first, and that relay never gets the seat's secret", async (t) => {
  const page = await visit(t, `${own.url}#/online`);
  const invite = await createRoom(page);
  const [secret] = await secretsSentTo(page, own);
  await page.goto(`${invite}&relay=${other.url}`);
  await assertAsks(page, other);
  await assertAccessible(page, "consent");
  await click(page, "Connect");
  await page.getByText("This room has closed.").waitFor();
  const sent = await secretsSentTo(page, other);
  assert.equal(sent.length, 1);
  assert.notEqual(sent[0], secret);

  await page.goto(invite);
  await inviteOn(page);
  assert.deepEqual(new Set(await secretsSentTo(page, own)), new Set([secret]));
});

test("Enter declines, and neither declining nor anything in a link is consent", async (t) => {
  const page = await visit(t, linkTo(other));
  await assertAsks(page, other);
  await h.press(page, "Enter");
  await page.locator(".title").waitFor();
  await page.goto(linkTo(other, { room: "0".repeat(24), agreed: true, isUsualRelay: true }));
  await assertAsks(page, other);
  await page.reload();
  await assertAsks(page, other);
});

test("a pasted invite asks, a reload in mid-match does not, and consent is for one relay", async (t) => {
  const host = await visit(t, `${other.url}#/online`);
  const invite = await createRoom(host);
  const guest = await visit(t, `${own.url}#/online`);
  await guest.getByRole("textbox", { name: "Or paste an invite" }).fill(invite);
  await click(guest, "Join");
  await assertAsks(guest, other);
  await click(guest, "Connect");
  for (const page of [guest, host]) await click(page, "Ready");
  await h.running(guest);
  const [secret] = await secretsSentTo(guest, other);
  await guest.reload();
  await h.running(guest);
  assert.deepEqual(await secretsSentTo(guest, other), [secret]);
  assert.deepEqual((await h.stored(guest, "online")).seats, [
    { relay: other.url, room: roomOf(invite), seat: 1, secret },
  ]);

  await guest.goto(linkTo(h.site));
  await assertAsks(guest, h.site);
});

test("embed.html asks about the relay in its address, unless that is its own", async (t) => {
  const page = await visit(t, `${own.url}embed.html?relay=${other.url}`);
  await click(page, "With friends");
  await assertAsks(page, other);
  await click(page, "Connect");
  const invite = await createRoom(page);
  assert.equal(invite, linkTo(other, { room: roomOf(invite) }));
  await page.reload();
  assert.equal(await inviteOn(page), invite);

  await page.goto(`${own.url}embed.html?relay=${own.url}`);
  await click(page, "With friends");
  assert.match(await createRoom(page), /#\/online\?room=/);
});

test("an element's relay attribute does not ask, and covers no other relay", async (t) => {
  const body = `${script()}<stackwell-game relay="${own.url}"></stackwell-game>`;
  const { page } = await openBlog(t, body, { init: noteTraffic });
  await click(page, "With friends");
  await page
    .getByRole("textbox", { name: "Or paste an invite" })
    .fill(linkTo(other, { room: "0".repeat(24) }));
  await click(page, "Join");
  await assertAsks(page, other);
});

/** Opens a room, with a stored seat for it that has these fields. */
async function openWithSeat(t, relay, fields) {
  const [room, secret] = ["1".repeat(24), "2".repeat(24)];
  const page = await visit(t, own.url);
  const stored = JSON.stringify({ version: 1, seats: [{ room, seat: 0, secret, ...fields }] });
  await page.evaluate((text) => (localStorage["stackwell:online"] = text), stored);
  await page.goto(linkTo(relay, { room }));
  if (relay === other) await click(page, "Connect");
  await page.getByText("This room has closed.").waitFor();
  return { page, secret };
}

test(
  "a held seat is offered to its relay alone, and one with no relay to the site's own",
  { concurrency: true },
  (t) =>
    Promise.all(
      [
        ["no relay, at the site's", own, {}, true],
        ["no relay, at another", other, {}, false],
        ["the site's, at another", other, { relay: own.url }, false],
        ["another's, at the site's", own, { relay: other.url }, false],
        ["another's, at that one", other, { relay: other.url }, true],
      ].map(([name, relay, fields, isOffered]) =>
        t.test(name, async (t) => {
          const { page, secret } = await openWithSeat(t, relay, fields);
          assert.equal((await secretsSentTo(page, relay)).includes(secret), isOffered);
        }),
      ),
    ),
);

test("a tab's secret that names no relay goes to the site's own alone", async (t) => {
  const { room, secret } = JSON.parse(h.sample("online-v1.json")).seats[0];
  const page = await visit(t, own.url);
  const stored = [`stackwell:seat:${room}`, JSON.stringify({ version: 1, secret })];
  await page.evaluate((entry) => sessionStorage.setItem(...entry), stored);
  await page.goto(linkTo(other, { room }));
  await click(page, "Connect");
  await page.getByText("This room has closed.").waitFor();
  await page.goto(linkTo(own, { room }));
  await page.waitForFunction((text) => JSON.stringify(window.traffic).includes(text), secret);
  assert.deepEqual(await secretsSentTo(page, own), [secret]);
  assert.deepEqual(
    (await secretsSentTo(page, other)).map((sent) => sent === secret),
    [false],
  );
});

test("the frozen seats are kept, with and without a relay", async (t) => {
  const sample = h.sample("online-v1-relay.json");
  const page = await visit(t, own.url);
  await page.evaluate((text) => (localStorage["stackwell:online"] = text), sample);
  await click(page, "With friends");
  await createRoom(page);
  const { name, seats } = await h.stored(page, "online");
  assert.deepEqual({ version: 1, name, seats: seats.slice(1) }, JSON.parse(sample));
});

test("on a small phone, the card shows the whole of a long host, and no more of the address", async (t) => {
  const host = `stackwell.example.org.${"a-long-name".repeat(5)}.localhost:${new URL(other.url).port}`;
  const viewport = { width: 320, height: 568 };
  const link = linkTo({ url: `http://trusted.example@${host}/trusted.example/` });
  const page = await visit(t, link, { viewport, locale: "zh-CN" });
  const card = page.getByRole("dialog", { name: "使用其他中继服务器？" });
  assert.equal(await card.locator(".host").textContent(), host);
  assert.ok(await card.locator(".host").evaluate((node) => node.scrollWidth <= node.clientWidth));
  h.assertApart(await h.boxesOf(card.locator("h2, p, button")), viewport);
});
