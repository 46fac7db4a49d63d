// Every screen's name, and the feature that opens it. Only this and documents.js name a feature.
import * as title from "../features/title/index.js";
import { downloaded } from "../engine/module.js";
import * as solo from "../features/solo/index.js";
import { init } from "../engine/index.js";
import { loadRuleSets } from "../play/load.js";
import { RULE_SETS } from "../play/rule-sets.js";
import { loadTouch } from "../ui/touch/on-demand.js";

/** @type {Record<string, () => Promise<{ open: import("../ui/types.js").Open }>>} */
const SCREENS = {
  // The first piece needs these two, so they load with the page.
  title: async () => title,
  play: async () => solo,
  unfinished: () => import("../features/unfinished/index.js"),
  edit: () => import("../features/editor/index.js"),
  versus: () => import("../features/versus/index.js"),
  online: () => import("../features/online/index.js"),
  replay: () => import("../features/replay/index.js"),
  race: () => import("../features/race/index.js"),
  share: () => import("../features/share/index.js"),
  review: () => import("../features/coach/index.js"),
  retry: () => import("../features/retry/index.js"),
  training: () => import("../features/training/index.js"),
  diagram: () => import("../features/diagram/index.js"),
  learn: () => import("../features/learn/index.js"),
  puzzle: async () => ({ open: (await import("../features/learn/index.js")).openPuzzle }),
  drill: () => import("../features/drill/index.js"),
  maker: () => import("../features/maker/index.js"),
  solver: () => import("../features/solver/index.js"),
  records: () => import("../features/records/index.js"),
  settings: () => import("../features/settings/index.js"),
  buttons: async () => ({ open: (await import("../features/settings/index.js")).openArranger }),
  help: () => import("../features/help/index.js"),
  builder: () => import("../features/builder/index.js"),
};

/** @type {import("../shell/shell.js").Features} */
export const FEATURES = {
  has: (name) => Object.hasOwn(SCREENS, name),
  documents: async () => (await import("./documents.js")).DOCUMENTS,
  async load(name, { devices, page, games }, params) {
    if (!FEATURES.has(name)) throw Object.assign(new Error(`#/${name}`), { code: "no-screen" });
    const hasReplay = params.from ?? params.ended ?? params.saved ?? (!params.isNew && games.list()[0]);
    const meetsOtherRules =
      name !== "play" || !RULE_SETS[params.rules ?? page.rules ?? "modern"] || hasReplay;
    // The title alone works before the engine has arrived.
    const needs = Promise.all(
      name === "title"
        ? []
        : [init(), meetsOtherRules && loadRuleSets(), loadTouch(devices), devices.loadPads()],
    );
    const [feature] = await downloaded(name, Promise.all([SCREENS[name](), needs]));
    return feature.open;
  },
};
