// A small TETR.IO match, with totals that were worked out by hand. The seed deals O I L T Z S J, then Z J T O S I L.
const KEYS = { "<": "moveLeft", ">": "moveRight", _: "hardDrop" };

function stream(name, script, gameoverreason, stats, more = []) {
  const events = [...script].flatMap((sign, index) =>
    ["keydown", "keyup"].map((type, later) => ({
      frame: 20 * index + 10 + later,
      type,
      data: { key: KEYS[sign], subframe: 0 },
    })),
  );
  const options = { version: 19, seed: 813129307, g: 0, hasgarbage: true, handling: { das: 10, arr: 2 } };
  const all = [...events, ...more, { frame: 300, type: "end", data: {} }].sort(
    (one, other) => one.frame - other.frame,
  );
  return {
    username: name,
    replay: { frames: 300, events: all, options, results: { stats, gameoverreason } },
  };
}

const attack = {
  frame: 100,
  type: "ige",
  data: { id: 0, type: "interaction", data: { type: "garbage", amt: 3, cid: 1 } },
};
const winner = (name) => stream(name, "<<<<_<_>>>___", "winner", { piecesplaced: 5, lines: 0, score: 202 });
const loser = (name) =>
  stream(name, "_".repeat(12), "topout", { piecesplaced: 12, lines: 0, score: 270 }, [attack]);

/** The first name wins 2 to 1. The winner of each round is listed first. */
export const match = (one = "ann", other = "bob") => ({
  gamemode: "league",
  ts: "2026-05-04T12:00:00.000Z",
  replay: {
    rounds: [
      [winner(one), loser(other)],
      [winner(other), loser(one)],
      [winner(one), loser(other)],
    ],
  },
});
