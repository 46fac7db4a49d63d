// The player's choices.

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: {
    settings: () => import("./index.js"),
    buttons: async () => ({ open: (await import("./index.js")).openArranger }),
  },
};
