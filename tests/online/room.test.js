import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importEngine } from "../engine/inside.js";

const { decodeName, encodeName, endOf, inviteIn, inviteTo, load, openRoom, relayAt, tidyName } =
  await importEngine("../../tests/online/page.js");
await load();

const ID = "0123456789abcdef01234567";

test("the frozen log still comes to the same; if it does not, raise the room's version and freeze another", () => {
  const { summary, log, outcome } = JSON.parse(
    readFileSync(new URL("../samples/room-v2.json", import.meta.url), "utf8"),
  );
  const room = openRoom(ID, summary);
  for (const [seat, time, body] of log) room.hear(seat, time, body);
  const { members, rounds } = room.view();
  const replays = rounds.map(({ number, sides }) =>
    sides.map((_, side) => endOf(room, number, side).replay()),
  );
  assert.deepEqual({ members, rounds, replays }, outcome);
});

test("a nickname is one short line", () => {
  const names = ["  Ada \n L ", "\u202eAda", "方块".repeat(20), "<b>x</b>", "😀".repeat(17)];
  assert.deepEqual(names.map(tidyName), ["Ada L", "Ada", "方块".repeat(8), "<b>x</b>", "😀".repeat(16)]);
  assert.deepEqual(names.map(encodeName).map(decodeName), names.map(tidyName));
});

test("a relay's address is read however it is written", () => {
  const written = [
    "relay.example/a",
    "WSS://Relay.example/a/",
    "https://relay.example/a/index.html#/online",
    " https://relay.example/a/socket ",
    "//relay.example/a?x",
  ];
  for (const text of written)
    assert.equal(relayAt(text, "https://blog.example/"), "https://relay.example/a/", text);
  assert.deepEqual(
    ["localhost:8080", "ftp://relay.example", "http://"].map((text) => relayAt(text)),
    ["http://localhost:8080/", undefined, undefined],
  );
});

test("an invite is found in text as people paste it", () => {
  for (const site of ["https://relay.example/", "https://site.example/game/"]) {
    const link = inviteTo(site, "https://relay.example/", ID);
    const pastes = [
      link,
      ` ${link}\r\n`,
      `Join me: <${link}>.`,
      `来玩吧${link}，快点`,
      `[play](${link})`,
      link.replace("&", "&amp;"),
      `> ${link.slice(0, -10)}\r\n> ${link.slice(-10)}`,
      link.toUpperCase(),
      `https://mail.example/out?to=${encodeURIComponent(link)}&id=1`,
    ];
    for (const text of pastes)
      assert.deepEqual(inviteIn(text), { room: ID, relay: "https://relay.example/" }, text);
    assert.equal(inviteIn(link.slice(0, -1)), undefined);
  }
  assert.equal(inviteIn(` ${ID} `).room, ID);
});
