import assert from "node:assert/strict";
import { test } from "node:test";
import { importEngine } from "../engine/inside.js";

const { Room, SAY, inviteIn, inviteTo, load, relayAt, tidyName } = await importEngine(
  "../../tests/online/page.js",
);
await load();

const ID = "0123456789abcdef01234567";

function roomWith(builds) {
  const room = new Room(ID);
  builds.forEach((build, seat) => room.hear(seat, 0, SAY.hello(build, `P${seat}`)));
  for (const seat of [0, 1]) room.hear(seat, 10, SAY.ready(true));
  return room;
}

test("a match does not begin between different builds", () => {
  assert.deepEqual([roomWith(["1", "1"]).isPlaying, roomWith(["1", "2"]).isPlaying], [true, false]);
});

test("a change of terms takes back a Ready", () => {
  const room = new Room(ID);
  for (const seat of [0, 1]) room.hear(seat, 0, SAY.hello("1", ""));
  room.hear(0, 1, SAY.ready(true));
  room.hear(1, 2, SAY.firstTo(9));
  room.hear(1, 3, SAY.ready(true));
  assert.deepEqual([room.isPlaying, room.firstTo], [false, 7]);
});

for (const [reason, winner, time, say] of [
  ["builds", undefined, 4000, () => SAY.hello("2", "")],
  ["left", 0, 4000, SAY.goodbye],
  ["impossible", 0, 4000, (round) => SAY.moves(round, "I won")],
  ["away", undefined, 24_000, () => SAY.here(1)],
]) {
  test(`a match ends for the reason "${reason}"`, () => {
    const room = roomWith(["1", "1"]);
    const [round] = room.match.rounds;
    room.hear(1, time, say(round));
    assert.deepEqual([room.isPlaying, round.verdict.reason, round.verdict.winner], [false, reason, winner]);
  });
}

test("a nickname is one short line", () => {
  const names = ["  Ada \n L ", "\u202eAda", "方块".repeat(20), "<b>x</b>", "😀".repeat(17)];
  assert.deepEqual(names.map(tidyName), ["Ada L", "Ada", "方块".repeat(8), "<b>x</b>", "😀".repeat(16)]);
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
