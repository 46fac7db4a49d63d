import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { Resvg } from "@resvg/resvg-js";
import { decodeFumen, encodeFumen, renderFigure } from "../../dist/core.js";
import { root } from "../../scripts/lib/shell.js";
import { importEngine } from "./inside.js";

const { fumenOfFigure, readDiagram } = await importEngine("fumen.js");

const FINISHED = "v115@9gF8ilwhF8glRpwhG8RpwhI8whJeAgH";
const LETTERS = { i: "I", j: "J", l: "L", o: "O", s: "S", t: "T", z: "Z", garbage: "#" };
/** Each name's red is its place in this list, times 20. */
const colors = Object.fromEntries(
  Object.keys(LETTERS).map((name, place) => [name, `rgb(${(place + 1) * 20},0,0)`]),
);
const piece = (kind, cells) => ({ kind, cells: cells.split(" ").map(([x, y]) => [+x, +y]) });
const STEPS = [
  { board: ["##......##", "###....###"], piece: piece("I", "30 40 50 60") },
  { board: ["##......##"], piece: piece("L", "20 30 40 41") },
];

async function pixelsOf(options) {
  const { pixels, width, height } = new Resvg(
    await renderFigure({ size: 50, background: "transparent", colors, ...options }),
    { font: { loadSystemFonts: false } },
  ).render();
  const at = (x, y) =>
    Object.values(LETTERS)[
      Math.round(pixels[(Math.floor(y * 50) * width + Math.floor(x * 50)) * 4] / 20) - 1
    ] ?? ".";
  const rows = Array.from({ length: height / 50 }, (_, y) =>
    Array.from({ length: width / 50 }, (_, x) => at(x + 0.5, y + 0.5)).join(""),
  );
  return { at, rows };
}
const rowsOf = async (options) => (await pixelsOf(options)).rows;

test("a figure is the rows in use, with no margin", async () => {
  assert.match(await renderFigure({ fumen: FINISHED }), /^<svg xmlns="[^"]+" width="220" height="88" /);
  assert.deepEqual(await rowsOf({ fumen: FINISHED }), (await decodeFumen(FINISHED))[0].board);
  assert.deepEqual(await rowsOf({ fumen: FINISHED, height: 1 }), ["#########I"]);
  assert.deepEqual(await rowsOf({ board: "ss________", height: "2" }), ["..........", "SS........"]);
});

test("a piece's cells are joined, but not two pieces of one colour, nor grey cells", async () => {
  const { at } = await pixelsOf({ board: "OOOO##..../OOOO##...." });
  assert.deepEqual([at(1, 0.5), at(1, 1), at(2, 0.5), at(3, 1.5), at(5, 0.5)], [..."OO.O."]);
});

test("pages are merged with their cleared rows, shown alone, or laid side by side", async () => {
  const fumen = await encodeFumen(STEPS);
  assert.deepEqual(await rowsOf({ fumen }), ["....L.....", "##LLL...##", "###IIII###"]);
  assert.deepEqual(await rowsOf({ fumen, page: 2 }), ["....L.....", "##LLL...##"]);
  assert.deepEqual(await rowsOf({ fumen, view: "all" }), ["##......##.....L.....", "###IIII###.##LLL...##"]);
});

test("a mirror swaps the pieces in the picture, the queue and the fumen", async () => {
  const fumen = await encodeFumen([{ ...STEPS[1], comment: "#Q=[S](L)JZT;Left wall" }]);
  assert.deepEqual(await rowsOf({ fumen, mirror: true }), [".....J....", "##...JJJ##"]);
  assert.match(await renderFigure({ fumen, mirror: true, queue: true }), /hold: Z; queue: J L S T"/);
  const [{ comment }] = await decodeFumen(await fumenOfFigure({ fumen, mirror: true }));
  assert.equal(comment, "#Q=[Z](J)LST;Left wall");
});

test("alt text is made in either language, and a comment stays text", async () => {
  const fumen = await encodeFumen([{ board: ["###IIII###"], comment: '<script>"&\u0001' }]);
  const svg = await renderFigure({ fumen, caption: true });
  assert.match(svg, /"A 1-row board; grey cells: 6; I in column 4–7, row 1; full rows: 1"/);
  assert.match(svg, />&#60;script&#62;&#34;&#38; <\/text>/);
  assert.match(await renderFigure({ fumen, lang: "zh-TW" }), /I 在第 4–7 列/);
});

test("a refusal names the option", async () => {
  const faults = {
    size: 0,
    height: 1.5,
    page: 2,
    view: "gif",
    background: "url(x)",
    queue: "Q",
    board: "#/##",
    goal: "tsd",
    theme: "drak",
    hold: "Q",
    mark: "10,0",
    turn: "R",
    fumen: "v115@9g",
  };
  for (const [name, value] of Object.entries(faults))
    await assert.rejects(renderFigure({ fumen: FINISHED, [name]: value }), {
      message: new RegExp(`^${name} `),
    });
  await assert.rejects(renderFigure({}), /fumen has no v115@/);
});

test("a piece turns in its box, on a board of any width, and a mirror turns it the other way", async () => {
  assert.deepEqual(await rowsOf({ piece: "T", turn: "R" }), [".T.", ".TT", ".T."]);
  assert.deepEqual(await rowsOf({ piece: "I", turn: 2 }), ["....", "....", "IIII", "...."]);
  assert.deepEqual(await rowsOf({ board: "SS./.JZ", mirror: true }), [".ZZ", "SL."]);
  const blocked = { board: "..#.######", piece: "T", turn: "R", at: "1,0" };
  assert.match(await renderFigure(blocked), /× in column 3, row 1/);
  assert.equal((await pixelsOf({ ...blocked, at: "0,0" })).at(1.5, 2), "T");
  const kick = { board: "..../..../#.../#..#", piece: "J", turn: "R", at: "0,1" };
  assert.deepEqual(await rowsOf(kick), [".JJ.", ".J..", "#J..", "#..#"]);
  assert.deepEqual(await rowsOf({ ...kick, mirror: true }), [".LL.", "..L.", "..L#", "#..#"]);
  assert.match(
    await renderFigure({ piece: "I", mark: "centre 0,3:A", outline: "1,0" }),
    /a mark in column 2.5, row 2.5; A in column 1, row 4; an outline in column 2, row 1/,
  );
  assert.match(await renderFigure({ piece: "T", axes: "down", mark: "0,0" }), /a mark in column 1, row 3/);
});

test("a puzzle's figure shows where its game starts, and no more", async () => {
  for (const fumen of [FINISHED, await encodeFumen(STEPS)]) {
    const { board } = (await readDiagram({ fumen, goal: "lines-1" })).options;
    for (const view of [undefined, "steps"])
      assert.deepEqual(await rowsOf({ fumen, goal: "lines-1", view }), board);
  }
});

test("a typed queue moves on with the pages", async () => {
  const svg = await renderFigure({ fumen: await encodeFumen(STEPS), queue: "LIT", view: "all" });
  const pieces = svg.split('class="tile"').map((tile) =>
    tile
      .match(/class="[ilt]"/g)
      ?.join("")
      .replace(/class=|"/g, ""),
  );
  assert.deepEqual(pieces.slice(1), ["liti", "ltl"]);
});

test("a page that is not locked stays so", async () => {
  const fumen = await encodeFumen([{ ...STEPS[0], lock: false }, STEPS[0]]);
  assert.deepEqual(
    (await decodeFumen(fumen)).map(({ lock }) => lock),
    [false, true],
  );
  assert.equal(await encodeFumen(await decodeFumen(fumen)), fumen);
});

test("a finished picture starts from its grey cells, whatever the goal", async () => {
  const grey = ["######....", "######....", "#######...", "#########."];
  for (const terms of [{}, { goal: "tetris", queue: "O" }, { goal: "perfect-clear" }])
    assert.deepEqual((await readDiagram({ fumen: FINISHED, ...terms })).options.board, grey);
});

test("a quiz's queue is told from its words, and quizzes follow one another", async () => {
  for (const [comment, queue, words] of [
    ["#Q=[](T)SZ do a TSD", "TSZ", "do a TSD"],
    ["#Q=[](T) Spin it", "T", "Spin it"],
    ["#Q=[](T)S Z; it is easy", "TSZ", "it is easy"],
    ["#Q=[](T)SZ做T2", "TSZ", "做T2"],
    ["#Q=[](T);#Q=[](S)Z", "TSZ", ""],
  ]) {
    const { options, pages } = await readDiagram({ fumen: await encodeFumen([{ comment }]) });
    assert.deepEqual([options.queue, pages[0].comment], [queue, words]);
  }
});

test("match builds the last page from the first, unless they are alternatives", async () => {
  const read = async (...boards) =>
    (await readDiagram({ fumen: await encodeFumen(boards.map((row) => ({ board: [row] }))), goal: "match" }))
      .options;
  const [pair, alternatives] = [
    await read("IIII......", "IIIIIIII.."),
    await read("IIII......", "......IIII"),
  ];
  assert.deepEqual([pair.board, pair.target], [["IIII......"], ["IIIIIIII.."]]);
  assert.deepEqual([alternatives.board, alternatives.target], [[], ["IIII......"]]);
});

test("the command draws a folder of posts, and names a bad fumen by file and line", async (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "stackwell-posts-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const run = (...args) =>
    spawnSync(process.execPath, [path.join(root, "scripts/stackwell.js"), "figures", ...args], {
      cwd: folder,
      encoding: "utf8",
    });
  const post = [
    `See [this](https://fumen.zui.jp/?${encodeURIComponent(FINISHED)}#english.js), or write to d123@example.org.`,
    `A fumen starts with v115@, and goes in a <stackwell-figure> tag. Is it ${FINISHED}?`,
    "Yes indeed. This is not: v115@9gF8",
    `<stackwell-figure size='10' mirror>\r\n${FINISHED}</stackwell-figure>`,
    `> ${FINISHED.slice(0, 20)}?\r\n> ${FINISHED.slice(20)}`,
    `${FINISHED.slice(0, 20)}\r\n${FINISHED.slice(20)} was wrapped.`,
  ];
  mkdirSync(path.join(folder, "posts/2026"), { recursive: true });
  writeFileSync(path.join(folder, "posts/2026/a.MD"), `\ufeff${post.join("\r\n")}`);
  const { status, stderr } = run("posts");
  assert.deepEqual(
    [status, stderr.split("\n")[0]],
    [1, `${path.join("posts/2026/a.MD")}:3: fumen page 1 is cut off`],
  );
  const listed = JSON.parse(readFileSync(path.join(folder, "figures/index.json"), "utf8"));
  const plain = await renderFigure({ fumen: FINISHED });
  assert.deepEqual(
    listed.map(({ line, image }) => [line, readFileSync(path.join(folder, "figures", image), "utf8")]),
    [
      [1, plain],
      [2, plain],
      [4, await renderFigure({ fumen: FINISHED, size: 10, mirror: true })],
      [6, plain],
      [8, plain],
    ],
  );

  writeFileSync(path.join(folder, "one.txt"), FINISHED);
  assert.equal(run("one.txt", "--png", "--size", "10", "-o", "out").status, 0);
  const png = readFileSync(
    path.join(folder, "out", `${createHash("sha256").update(FINISHED).digest("hex").slice(0, 16)}.png`),
  );
  assert.deepEqual(
    [png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)],
    ["PNG", 100, 40],
  );
  assert.match(run("--help").stdout + run("--version").stdout, /^Usage[^]*\n\d+\.\d+\.\d+\n$/);
  assert.match(
    run("missing").stderr + run("posts", "--size", "x").stderr + run("--gif").stderr,
    /missing[^]*--size must[^]*--gif/,
  );
});
