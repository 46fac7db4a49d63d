// The daily routine, puzzles, drills and the solver.

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: {
    learn: () => import("./learn/index.js"),
    today: () => import("./today/index.js"),
    puzzle: () => import("./learn/puzzle.js"),
    drill: () => import("./drill/index.js"),
    maker: () => import("./maker/index.js"),
    solver: () => import("./solver/index.js"),
  },
  panels: { today: () => import("./today/news.js"), skills: () => import("./skills.js") },
  documents: async () => (await import("./stored.js")).DOCUMENTS,
};
