// Replays, fumens and boards, as they arrive by chat and mail.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, decodeFumen, init } from "../../dist/core.js";
import { explain } from "../../www/ui/error-text.js";
import { replaysIn } from "../../www/engine/pasted.js";
import { dice } from "../seeded.js";
import { importEngine } from "./inside.js";

const { encodeFumen, encodeQuiz, readBoard, readDiagram } = await importEngine("fumen.js");
await init();

const REPLAY = readFileSync(new URL("../samples/sprint.replay", import.meta.url), "utf8").trim();
const wrapped = (text, between, width = 61) => text.match(new RegExp(`.{1,${width}}`, "g")).join(between);
const redirect = (link) => `https://out.example/l?u=${encodeURIComponent(link)}&h=AT0`;

/** Each takes a link. */
const JOURNEYS = [
  (link) => `${link}\n\n-- \nSent from my phone`,
  (link) => `${link} beat that if you can`,
  (link) => `SWEET! SW is the best: ${link}。快来`,
  (link) => `${link}&fbclid=abc`,
  (link) => `_${link}_`,
  (link) => `**${link}** see the rest`,
  (link) => `~~${link}~~`,
  (link) => `（${link}）`,
  (link) => `<${link}|a link>`,
  (link) => link.replace(/[_#+-]/g, "\\$&"),
  (link) => redirect(link),
  (link) => redirect(redirect(link)),
  (link) => `On Monday, Kim wrote:\r\n> ${wrapped(link, "\r\n> ")}\r\n>\r\n> Cheers`,
  (link) => `&gt; &gt; ${wrapped(link, "<br>\n&gt; &gt; ", 33)}`,
  (link) => wrapped(link.replaceAll("=", "=3D"), "=\r\n", 75),
  (link) => wrapped(link, "\u200b", 20),
  (link) => wrapped(link, " ", 7),
  (link) => `[${link}](${link})`,
  (link) => `[${link.slice(0, 45)}…](${link})`,
  (link) => `<a href="${link.replaceAll("+", "&#43;")}">mine</a>`,
];

test("a replay reads the same after any journey, bare or in a link, alone or as a versus round", () => {
  assert.match(REPLAY, /_/);
  for (const journey of JOURNEYS) {
    for (const start of ["https://example.org/game/#replay=", ""]) {
      assert.equal(Game.fromReplay(journey(start + REPLAY)).replay(), REPLAY, String(journey));
    }
    const round = `https://example.org/#replay=${REPLAY}~${REPLAY}`;
    assert.deepEqual(replaysIn(journey(round)), [REPLAY, REPLAY], String(journey));
  }
});

test("a replay that did not survive says how", () => {
  for (const [text, code] of [
    [`see https://example.org/#replay=${REPLAY.slice(0, -40)}&x=1`, "cut-off"],
    [`${REPLAY.slice(0, 99)}*${REPLAY.slice(100)}`, "corrupt"],
    ["an ANSWER, in words", "not-a-replay"],
    ["SW ".repeat(300_000), "cut-off"],
  ]) {
    assert.throws(() => Game.fromReplay(text), { code });
  }
});

const WORDS =
  "see the setup here these are the best then he held it when there she goes 40 lines a b/c TSD".split(" ");

test("seeded fumens read the same after any journey, and before any words", async () => {
  const { below, pick } = dice(1);
  const row = () => Array.from({ length: 9 }, () => pick([..."...#IT"])).join("") + ".";
  for (let round = 0; round < 150; round++) {
    const page = () => ({ board: Array.from({ length: below(3) }, row), comment: pick(["", "", "T 先"]) });
    const fumen = await encodeFumen(Array.from({ length: 1 + below(5) }, page));
    const pages = await decodeFumen(fumen);
    const words = Array.from({ length: 1 + below(12) }, () => pick(WORDS)).join(" ");
    const link = `https://fumen.example/?${fumen}`;
    for (const text of [
      ...JOURNEYS.map((journey) => journey(link)),
      `${fumen} ${words}`,
      `kim123@x.org: ${fumen}\n${words}`,
    ])
      assert.deepEqual(await decodeFumen(text), pages, text);
  }
});

test("two fumens, and one that is cut off or broken in the middle, are never taken for one whole", async () => {
  const long = await encodeFumen(["#.#.#.#.#.", "I.I.I.I.T.", "T.I.T.I.T."].map((row) => ({ board: [row] })));
  for (const [text, message] of [
    ["v115@vhARQJv115@vhAAgH", /more than one/],
    ["first (v115@vhARQJ) then v115@vhAAgH.", /more than one/],
    [`**${long.slice(0, -2)}**`, /page 3 is cut off/],
    [`v115@vhARQJ!${long.slice(5)}`, /page 2 is cut off where it has "!"/],
    [`v115@vhARQJ\n${long.slice(5, 35).replaceAll("?", "")}`, /page \d is/],
  ]) {
    await assert.rejects(decodeFumen(text), message);
  }
});

test("boards from other tools read like ours", async () => {
  for (const text of [
    "2\r\nXX________\r\nXXX___tttX\r\n",
    "|GG........|\n|ggg...TTTG|\n+----------+",
    "```\n##........\n###...TTT#\n```",
  ]) {
    assert.deepEqual(await readBoard(text), ["##........", "###...TTT#"]);
  }
  await assert.rejects(readBoard("0011001100"), /row 1 has "0"/);
});

test("a quiz holds a position's pieces", async () => {
  const fumen = await encodeQuiz({ board: ["###....###"], hold: "S", queue: "ITO" });
  assert.deepEqual((await readDiagram({ fumen })).options, {
    board: ["###....###"],
    hold: "S",
    queue: "ITO",
  });
});

test("every refusal that a player can meet has its Chinese", async () => {
  const tall = (rows) => Array(rows).fill("#.........");
  const refusals = [
    ...[{ board: "#" }, { board: "?" }, { board: tall(41) }, { board: tall(21), mode: "classic" }],
    ...[
      { queue: "Q" },
      { queue: "T".repeat(1001) },
      { hold: "TT" },
      { seed: -1 },
      { goal: "?" },
      { goal: "match" },
    ],
  ].map((options) => async () => new Game(options));
  const diagrams = [
    ...["?", "v105@A", "v115@vh", "v115@vh*", "v115@//AA", "v115@vhABAA", "v115@vhARQJ v115@vhAAgH"].map(
      (fumen) => ({ fumen }),
    ),
    ...["v115@" + "vhAAgH".repeat(5001), "A".repeat(1_000_001)].map((fumen) => ({ fumen })),
    { fumen: "v115@" + "vhARQJ".repeat(1001), goal: "tetris" },
    { goal: "match" },
    { goal: "match", board: "T........." },
  ].map((attributes) => () => readDiagram(attributes));
  const quiz = () => encodeQuiz({ board: tall(24), hold: "", queue: "" });
  const names =
    /classic|fumen|board|queue|hold|seed|goal|match|false|v115|IJLOSTZ|lines-N|tspin-\w+|tetris|perfect-clear/g;
  for (const refused of [...refusals, ...diagrams, quiz]) {
    const error = await refused().then(assert.fail, (thrown) => thrown);
    assert.doesNotMatch(explain({ look: { language: "zh-CN" } }, error).replace(names, ""), /[a-z]{2}/);
  }
});
