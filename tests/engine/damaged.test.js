// Fuzzes the readers that are written in JavaScript. FUZZ_INPUTS and FUZZ_SEED make it longer, or different.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, decodeFumen, init } from "../../dist/core.js";
import { Hub } from "../../scripts/relay/hub.js";
import { LIMITS } from "../../scripts/relay/limits.js";
import { Callers } from "../../scripts/relay/addresses.js";
import { MemoryRooms } from "../../scripts/relay/memory-rooms.js";
import { Socket } from "../../scripts/relay/sockets.js";
import { dice } from "../seeded.js";
import { importEngine } from "./inside.js";

const readers = await importEngine("../../tests/engine/readers.js");
await Promise.all([init(), readers.load()]);

const INPUTS = Number(process.env.FUZZ_INPUTS ?? 1500);
const { below, pick } = dice(Number(process.env.FUZZ_SEED ?? 1));
const ODDS = [
  ..."%&=#/?~\\\n\r\t \"'<>[]{},.;:-_0９𝐒中\0\u200b\u202e\ud800",
  ..."%25 %zz %E4 &#x41; &#99999999999; &amp; =3D SW v115@ __proto__ constructor null 1e999 -1".split(" "),
];
const REPLAY = readFileSync(new URL("../samples/goal.replay", import.meta.url), "utf8").trim();
const TOKEN = "0123456789abcdef01234567";

function damage(text) {
  for (let edits = below(4); edits >= 0; edits--) {
    const [at, length] = [below(text.length + 1), below(2) * below(12)];
    const copied = text.slice(below(text.length)).slice(0, 1 + below(20));
    const put = pick([
      "",
      pick(ODDS),
      pick(ODDS).repeat(below(300)),
      copied,
      String.fromCharCode(below(127)),
    ]);
    text = text.slice(0, at) + put + text.slice(at + length);
  }
  return text;
}

/** `check` says whether the text was accepted. Both must happen, or the damage tests nothing. */
function fuzz(name, seeds, check) {
  test(name, async () => {
    const outcomes = new Set();
    for (let count = 0; count < INPUTS; count++) {
      const text = damage(pick(seeds));
      try {
        outcomes.add(Boolean(await check(text)));
      } catch (cause) {
        throw new Error(JSON.stringify(text), { cause });
      }
    }
    assert.equal(outcomes.size, 2);
  });
}

/** A refusal is a plain Error. A TypeError or a wasm trap is a fault. */
async function unlessRefused(read) {
  try {
    return await read();
  } catch (error) {
    if (error.constructor !== Error) throw error;
  }
}

fuzz(
  "any address is a route that survives being written again",
  ["#/records?mode=dig", "#replay=SWab~SW"],
  (text) => {
    const written = readers.format(readers.parse(text));
    assert.equal(readers.format(readers.parse(written)), written);
    return written;
  },
);

fuzz(
  "any drill text is a drill that survives being written again, or is refused",
  ["tki", "See https://example.org/#/drill?board=###.....##/##&queue=I,*p4&gravity=3&rules=all-spin."],
  async (text) => {
    const drill = readers.drillIn(text);
    const full = await unlessRefused(() => readers.inFull(drill));
    const written = readers.textOf(drill);
    if (full && written) assert.equal(readers.textOf(readers.drillIn(written)), written);
    return full;
  },
);

fuzz(
  "an invite is a room and a web address, or nothing",
  [`Join <https://example.org/a/#/online?relay=https%3A%2F%2Fb.example%2F&room=${TOKEN}>!`, TOKEN],
  (text) => {
    const invite = readers.inviteIn(text);
    if (invite) assert.match(`${invite.room} ${invite.relay ?? "http://"}`, /^[0-9a-f]{24} https?:\/\//);
    return invite;
  },
);

fuzz(
  "the text around a replay gives that replay, or a refusal",
  [`> My game: [link](https://example.org/?u=https%3A%2F%2Fa.example%2F%23replay%3D${REPLAY}&x=1), see?`],
  async (text) => {
    const game = await unlessRefused(() => Game.fromReplay(text));
    game?.tick(1e9);
    if (game) assert.equal(game.replay(), REPLAY);
    game?.free();
    return game;
  },
);

fuzz(
  "the text around a fumen gives pages, or a refusal",
  ["Try (https://example.org/?d=v115%40bhI8KeAgH#x) now"],
  (text) => unlessRefused(async () => (await decodeFumen(text)).length),
);

fuzz(
  "whatever a seat says, two pages agree on the room",
  ["n2 b\nt3\nuall-spin\nc02\nr1\nh40\nm1oElogQJKGUiiDloYQJAY\nz\ng\nk1\nq"],
  async (text) => {
    await readers.loadRooms();
    const [one, other] = [0, 1].map(() => {
      const room = readers.openRoom(TOKEN, "");
      for (const body of ["+", "n2"]) for (const seat of [0, 1]) room.hear(seat, 0, body);
      text.split("\n").forEach((body, index) => {
        room.hear(1, index * 900, "r1");
        room.hear(0, index * 900, body);
      });
      const view = room.view();
      room.free();
      return view;
    });
    assert.deepEqual(one, other);
    assert.ok(one.firstTo >= 1 && one.firstTo <= 7 && /^(modern|all-spin)$/.test(one.rules));
    return one.matches;
  },
);

const joining = JSON.stringify([
  "join",
  { protocol: 2, room: "@", secret: TOKEN, writer: TOKEN, isFirst: true, from: 0, tail: "" },
]);

fuzz(
  "the relay logs only printable lines, or hangs up",
  [`${joining}\f["s",0,"r1",1]\f["s",1,"h"]`],
  async (text) => {
    const rooms = new MemoryRooms(LIMITS);
    await rooms.create(TOKEN, "");
    let isOpen = true;
    const wire = Object.assign(new EventEmitter(), {
      send: (_, done) => done?.(),
      terminate() {},
      close: () => (isOpen = false),
    });
    const socket = new Socket(wire);
    new Hub(rooms, LIMITS).admit(socket, new Callers(LIMITS).at(""));
    for (const message of text.replace("@", TOKEN).split("\f")) {
      wire.emit("message", message);
      await new Promise(setImmediate);
    }
    const log = await rooms.read(TOKEN, 0);
    assert.match(log, /^([01][0-9a-z]+ [ -~]*\n)*$/);
    const wasOpen = isOpen;
    socket.disconnect();
    rooms.close();
    return wasOpen;
  },
);
