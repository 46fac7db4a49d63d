import * as h from "./harness.js";

/** Runs in the page: tries every turn and column on a copy of the game, and presses the keys for the flattest result. */
async function placePieces([core, lines]) {
  const { init, Game } = await import(core);
  await init();
  const element = document.querySelector("stackwell-game");
  const CODES = { left: "ArrowLeft", right: "ArrowRight", cw: "KeyX", hardDrop: "Space", hold: "KeyC" };
  const isBlock = (cell) => cell > 0 && !(cell & 0x30);

  function badness(cells) {
    let total = 0;
    let before;
    for (let x = 0; x < 10; x++) {
      const filled = Array.from({ length: 22 }, (_, y) => isBlock(cells[y * 10 + x]));
      const height = filled.lastIndexOf(true) + 1;
      total += height + 8 * (height - filled.filter(Boolean).length) + Math.abs(height - (before ?? height));
      before = height;
    }
    return total;
  }

  for (let state; (state = element.game.state()), !state.over && state.lines < lines;) {
    const board = [...element.game.field().slice(0, 200)]
      .map((cell) => (isBlock(cell) ? "#" : "."))
      .join("")
      .match(/.{10}/g)
      .reverse();
    let best = { cost: Infinity };
    for (let plan = 0; plan < 80; plan++) {
      const shift = (plan % 10) - 4;
      const keys = [
        ...Array(plan < 40 ? 0 : 1).fill("hold"),
        ...Array(Math.floor(plan / 10) % 4).fill("cw"),
        ...Array(Math.abs(shift)).fill(shift < 0 ? "left" : "right"),
        "hardDrop",
      ];
      const trial = new Game({
        mode: "practice",
        board,
        queue: state.current + state.next,
        hold: state.hold ?? true,
      });
      for (const key of keys) for (const pressed of [true, false]) trial.input(key, pressed, 0);
      const cost = badness(trial.field());
      trial.free();
      if (cost < best.cost) best = { cost, keys };
    }
    for (const key of best.keys) {
      for (const type of ["keydown", "keyup"])
        element.dispatchEvent(new KeyboardEvent(type, { code: CODES[key] }));
    }
    if (element.game.state().pieces === state.pieces) throw new Error("the game takes no keys");
    await new Promise(requestAnimationFrame);
  }
}

/** Plays tidily until the game ends, or has this many lines. */
export const playWell = (page, lines = Infinity) =>
  page.evaluate(placePieces, [`${h.site.url}core.js`, lines]);
