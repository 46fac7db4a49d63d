// For authors: playable diagrams, and the builder that writes their tags.

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: {
    diagram: () => import("./diagram/index.js"),
    builder: () => import("./builder/index.js"),
  },
  documents: async () => [(await import("./builder/draft.js")).DRAFT],
};
