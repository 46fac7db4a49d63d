// Looking back on games: importing, watching, reviewing, retrying and sharing them.

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: {
    replay: () => import("./board/index.js"),
    review: () => import("./board/index.js").then(({ openReview }) => ({ open: openReview })),
    retry: () => import("./retry/index.js"),
    share: () => import("./share/index.js"),
    import: () => import("./import/index.js"),
    match: () => import("./import/match.js"),
  },
  documents: () => import("./import/stored.js").then(({ MATCHES, OWN_NAMES }) => [MATCHES, OWN_NAMES]),
};
