import { checkRecords, importRecords, snapshotOf } from "../../engine/records-archive.js";
import { FIELDS } from "../../store/settings.js";
import { skinFrom } from "../../view/own-skin.js";
import { SKIN_VERSION } from "../appearance.js";
import { readBackup, writeBackup } from "./backup-format.js";

/** @import { App } from "../app.js" */

/** Settings that are progress rather than choices, and so add up. */
const CHECKLISTS = /** @type {const} */ (["solved", "taught"]);

/** @param {App} app */
export function exportAll(app) {
  const png = app.store.read("skin", SKIN_VERSION)?.png;
  // Defaults are left out, so that they stay defaults.
  const changed = Object.entries(app.settings.values).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(FIELDS, name).initial),
  );
  return writeBackup({
    records: snapshotOf(app.records),
    settings: Object.fromEntries(changed),
    skin: typeof png === "string" ? png : null,
  });
}

/** Checks the whole backup before it changes anything. @param {App} app @param {string} text */
export async function importAll(app, text) {
  const backup = readBackup(text);
  if ("fault" in backup) return backup;
  const { records, settings, skin } = backup;
  if (skin !== null && !(await skinFrom(skin).catch(() => undefined)))
    return { fault: /** @type {const} */ ("damaged") };
  const outcome = checkRecords(records);
  if ("fault" in outcome) return outcome;
  const merged = importRecords(records);
  if ("fault" in merged) return merged;

  if (skin !== null) {
    app.store.write("skin", SKIN_VERSION, { png: skin });
    await app.appearance.loadOwnSkin();
  }
  const known = Object.entries(FIELDS).filter(([name, { accepts }]) => accepts(settings[name]));
  const changes = Object.fromEntries(known.map(([name]) => [name, settings[name]]));
  for (const name of CHECKLISTS) changes[name] = Object.assign({}, changes[name], app.settings.values[name]);
  app.settings.change(changes);
  return outcome;
}
