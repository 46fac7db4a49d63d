import assert from "node:assert/strict";
import { test } from "node:test";
import { decoder, encoder, Field } from "tetris-fumen";
import { importEngine, play } from "./inside.js";

const { Game, init, redo, undo } = await importEngine();
const { decodeFumen, encodeFumen, pagesOfReplay, readBoard, readDiagram, readQueue } =
  await importEngine("fumen.js");
await init();

const page = (board, piece = null, comment = "") => ({ board, piece, comment });
const flatI = (x, y) => ({ kind: "I", cells: [0, 1, 2, 3].map((dx) => [x + dx, y]) });
const move = (type, x, y, rotation = "spawn") => ({ type, x, y, rotation });

/** As the package tetris-fumen reads it. */
function theirPages(text) {
  return decoder.decode(text).map((their) => {
    const rows = their.field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "#");
    const cells =
      their.operation &&
      their
        .mino()
        .positions()
        .map(({ x, y }) => [x, y]);
    return page(
      rows.split("\n").filter(Boolean),
      cells ? { kind: their.operation.type, cells } : null,
      their.comment,
    );
  });
}

test("every piece in every rotation agrees with tetris-fumen, both ways", async () => {
  const rotations = ["spawn", "right", "reverse", "left"];
  const moves = [..."IJLOSTZ"].flatMap((type) => rotations.map((rotation) => move(type, 4, 5, rotation)));
  const text = encoder.encode(moves.map((operation) => ({ operation, flags: { lock: false } })));
  const pages = await decodeFumen(text);
  assert.deepEqual(pages, theirPages(text));
  assert.deepEqual(theirPages(await encodeFumen(pages)), pages);
});

test("rising garbage, mirrors and quizzes agree with tetris-fumen", async () => {
  const text = encoder.encode([
    {
      field: Field.create("LL________", "XXXXXXXXX_"),
      comment: "#Q=[](T)IOS",
      operation: move("I", 5, 0),
      flags: { rise: true },
    },
    { operation: move("T", 1, 5), flags: { mirror: true } },
    { operation: move("S", 4, 9) },
    { operation: move("O", 4, 12) },
    {},
  ]);
  assert.deepEqual(await decodeFumen(text), theirPages(text));
});

test("tetris-fumen reads back Chinese comments, full rows and many pages", async () => {
  const pages = [
    page(["IIIIJJJLLL", "##########"], null, "先暂存，再硬降 100% 🙂\n<b>é</b>"),
    page(["IIIIJJJLLL", "##########"], null, "方".repeat(682)),
    page(["###....###"], flatI(3, 0), "#Q=[](I)TO"),
    page([], null, "#Q=[](T)O"),
    ...Array.from({ length: 1000 }, (_, index) => page([], null, String(index >> 7))),
  ];
  const text = await encodeFumen(pages);
  assert.deepEqual(theirPages(text), pages);
  assert.deepEqual(await decodeFumen(text), pages);
});

test("pasted text reads like clean text", async () => {
  for (const text of [
    "\ufeff V115@vhA\r\n  RQJ\n",
    "https://example.test/?d=m115%40vh?ARQJ&x=1",
    "[setup](https://example.test/?d115@vhARQJ/#english.js)",
    '"v115@vhARQJ".',
  ]) {
    assert.deepEqual(await decodeFumen(text), [page([], flatI(3, 0))], text);
  }
  assert.deepEqual(await readBoard("..........\r\n  xx__tt__XX\r\n"), ["##..TT..##"]);
  assert.equal(await readQueue(" t, i，o\n"), "TIO");
});

test("refusals name the cause", async () => {
  for (const [text, message] of [
    ["hello", /no v115@/],
    ["v105@vhAAgH", /version 105/],
    ["v115@vhARQ", /page 1 is cut off/],
    ["v115@vh*", /has "\*"/],
    ["v115@" + "vhAAgH".repeat(5001), /at most 5000 pages/],
    ["v115@".padEnd(1_000_001, "A"), /at most 1000000 characters/],
    [5, /must be text/],
  ]) {
    await assert.rejects(decodeFumen(text), message);
  }
  for (const [pages, message] of [
    [[], /at least one page/],
    [[page([]), page(["#"])], /page 2 board row 1/],
    [[page(Array(24).fill("#........."))], /23 rows/],
    [[page([], { ...flatI(0, 0), kind: "T" })], /page 1 piece/],
    [[page([], flatI(7, 0))], /four cells of the field/],
    [[page([], null, "方".repeat(683))], /too long a comment/],
  ]) {
    await assert.rejects(encodeFumen(pages), message);
  }
  for (const name of ["fumen", "board", "queue", "hold", "goal"]) {
    await assert.rejects(readDiagram({ [name]: "what" }), { message: new RegExp(`^${name} `) });
  }
});

test("a quiz supplies hold and queue, and attributes win over it", async () => {
  const fumen = await encodeFumen([
    page([], flatI(0, 0), "#Q=[O](I)TS;Lay it flat"),
    page(["IIII......"], null, "#Q=[O](T)S;Layitflat"),
  ]);
  const { options, pages } = await readDiagram({ fumen });
  assert.deepEqual(options, { board: [], queue: "ITS", hold: "O" });
  assert.deepEqual(
    pages.map(({ comment }) => comment),
    ["Lay it flat", "Lay it flat"],
  );
  const typed = await readDiagram({
    fumen,
    board: "x_________",
    queue: "z,l",
    hold: "false",
    goal: "Lines-2",
  });
  assert.deepEqual(typed.options, { board: ["#........."], queue: "ZL", hold: false, goal: "lines-2" });
  assert.deepEqual(await readDiagram({ fumen: null, queue: " " }), { options: {}, pages: [] });
});

test("a recorded solution drops undone moves, and solves its own match", async () => {
  const game = play(
    new Game({ mode: "practice", board: "###....###", queue: "IOT" }),
    "hardDrop left hardDrop",
  );
  undo(game, 1);
  play(game, "hardDrop hardDrop");
  [undo, undo, redo].forEach((step) => step(game, 2));
  const fumen = await encodeFumen(await pagesOfReplay(game.replay()));
  const { options } = await readDiagram({ fumen, goal: "match" });
  assert.deepEqual(options, {
    board: ["###....###"],
    queue: "IO",
    goal: "match",
    target: ["....OO....", "....OO...."],
  });
  assert.equal(play(new Game({ mode: "practice", ...options }), "hardDrop hardDrop").state().end, "goal");
});

test("pieces that lock by themselves get pages too, but Classic has none", async () => {
  const game = new Game({ seed: 1 });
  game.tick(1e9);
  assert.equal((await pagesOfReplay(game.replay())).length, game.state().pieces);
  await assert.rejects(pagesOfReplay(new Game({ mode: "classic" }).replay()), /Classic/);
});

test("a picture starts from its grey cells, with a queue that builds it", async () => {
  const target = ["....OO....", "....OO....", "###IIII###"];
  const { options } = await readDiagram({ fumen: await encodeFumen([page(target)]), goal: "match" });
  assert.deepEqual(options, { board: ["###....###"], queue: "IO", goal: "match", target });

  const opener = await readDiagram({ goal: "match", board: ".......J../L..ZZ.SJJJ/L...ZZSSOO/LL.IIIISOO" });
  assert.deepEqual([...opener.options.queue].sort(), [..."IJLOSZ"]);
  await assert.rejects(
    readDiagram({ goal: "match", board: "IIII....../.........." }),
    /^Error: queue is needed/,
  );
  await assert.rejects(readDiagram({ goal: "match", board: "####......" }), /^Error: goal needs a fumen/);
});
