import { init } from "../engine/index.js";
import { downloaded } from "../engine/module.js";
import { loadTouch } from "../game/touch/on-demand.js";
import { loadRuleSets } from "../play/load.js";
import { RULE_SETS } from "../play/rule-sets.js";

/** @import { Context, Feature, Params } from "../ui/types.js" */

/** Every feature's screens and stored documents, loaded as they are needed. */
export class Features {
  #all;
  #screens;

  /** @param {Feature[]} all */
  constructor(all) {
    this.#all = all;
    this.#screens = new Map(all.flatMap(({ screens }) => Object.entries(screens)));
  }

  has = (/** @type {string} */ name) => this.#screens.has(name);

  /** @type {Context["panel"]} */
  panel = async (name, context) => {
    const load = this.#all.find(({ panels }) => panels?.[name])?.panels?.[name];
    return (await load?.())?.draw(context);
  };

  /** Backups and migrations loop over these. @type {Context["documents"]} */
  documents = async () => {
    const common = import("./documents.js").then(({ DOCUMENTS }) => DOCUMENTS);
    return (await Promise.all([common, ...this.#all.map(({ documents }) => documents?.() ?? [])])).flat();
  };

  /** @param {string} name @param {Context} context @param {Params} params */
  async load(name, { devices, page, games }, params) {
    const load = this.#screens.get(name);
    if (!load) throw Object.assign(new Error(`#/${name}`), { code: "no-screen" });
    const hasReplay = params.from ?? params.ended ?? params.saved ?? (!params.isNew && games.list()[0]);
    const meetsOtherRules =
      (name !== "play" && name !== "lesson") ||
      !RULE_SETS[params.rules ?? page.rules ?? "modern"] ||
      hasReplay;
    // The title alone works before the engine has arrived.
    const needs =
      name === "title"
        ? []
        : [init(), meetsOtherRules && loadRuleSets(), loadTouch(devices), devices.loadPads()];
    const [{ open }] = await downloaded(name, Promise.all([load(), ...needs]));
    return open;
  }
}
