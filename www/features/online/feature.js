// Versus over the network.

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: { online: () => import("./index.js") },
  documents: async () => [(await import("./identity.js")).IDENTITY],
};
