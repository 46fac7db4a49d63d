// Best results, and backups.

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: { records: () => import("./index.js") },
};
