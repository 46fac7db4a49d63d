// Games on this device: the title, solo play, versus and races.
import * as solo from "./solo/index.js";
import * as title from "./title/index.js";

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: {
    // The first piece needs these two, so they load with the page.
    title: async () => title,
    play: async () => solo,
    versus: () => import("./versus/index.js"),
    race: () => import("./race/index.js"),
    edit: () => import("./editor/index.js"),
    unfinished: () => import("./unfinished/index.js"),
    help: () => import("./help/index.js"),
  },
  documents: async () => [(await import("./versus/ladder.js")).LADDER],
};
