// Games on this device: the title, solo play, versus, races and challenges.
import * as lesson from "./lesson/index.js";
import * as solo from "./solo/index.js";
import * as title from "./title/index.js";

/** @type {import("../../ui/types.js").Feature} */
export default {
  screens: {
    // The first piece needs these three, so they load with the page.
    title: async () => title,
    lesson: async () => lesson,
    play: async () => solo,
    versus: () => import("./versus/index.js"),
    race: () => import("./race/index.js"),
    challenge: () => import("./challenge/index.js"),
    edit: () => import("./editor/index.js"),
    unfinished: () => import("./unfinished/index.js"),
    help: () => import("./help/index.js"),
  },
  documents: async () => [(await import("./versus/ladder.js")).LADDER],
};
