// Puzzles, drills and the solver.

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: {
    learn: () => import("./learn/index.js"),
    puzzle: () => import("./learn/puzzle.js"),
    drill: () => import("./drill/index.js"),
    maker: () => import("./maker/index.js"),
    solver: () => import("./solver/index.js"),
  },
  documents: async () => (await import("./stored.js")).DOCUMENTS,
};
