// What goes into a backup, and what importing one would change.
import { checkRecords, importRecords, snapshotOf } from "../../engine/records-archive.js";
import { bindingsOf, settingOf } from "../../play/rule-sets.js";
import { bindablesOf } from "../../play/shared-keys.js";
import { drillsIn, mergeDrills } from "../../store/drills.js";
import { addToHistory, historyIn } from "../../store/history.js";
import { FIELDS, withDefaults } from "../../store/settings.js";
import { skinFrom } from "../../view/own-skin.js";
import { readBackup, writeBackup } from "./backup-format.js";

/** @import { Command, Values } from "../../store/settings.js" */
/** @import { Context } from "../../ui/types.js" */

/**
 * One choice that an import would change.
 * @typedef {{ name: keyof Values, from: unknown, to: unknown }
 *   | { rules: import("../../play/rule-sets.js").Bindable, device: "keys" | "pad", command: Command, from: string[], to: string[] }} Difference
 */

/** Settings that are progress rather than choices, and so add up. */
const CHECKLISTS = /** @type {const} */ (["solved", "taught"]);
const DEVICES = /** @type {const} */ (["keys", "pad"]);

const differ = (/** @type {unknown} */ one, /** @type {unknown} */ other) =>
  JSON.stringify(one) !== JSON.stringify(other);

/** @param {Context} context */
export function exportAll({ settings, records, store }) {
  // Defaults are left out, so that they stay defaults.
  const changed = Object.entries(settings.values).filter(([name, value]) =>
    differ(value, Reflect.get(FIELDS, name).initial),
  );
  return writeBackup({
    records: snapshotOf(records),
    settings: Object.fromEntries(changed),
    skin: settings.ownSkin ?? null,
    drills: drillsIn(store),
    history: { games: historyIn(store) },
  });
}

/** @param {Values} ours @param {Values} theirs @returns {Difference[]} */
function differences(ours, theirs) {
  const tables = DEVICES.flatMap((device) => bindablesOf(device).map((rules) => ({ rules, device })));
  const bindings = tables.flatMap(({ rules, device }) => {
    const [before, after] = [ours, theirs].map((values) => bindingsOf(rules, device, values));
    const commands = /** @type {Command[]} */ (Object.keys(rules[device]));
    return commands.map((command) => ({
      rules,
      device,
      command,
      from: before[command] ?? [],
      to: after[command] ?? [],
    }));
  });
  const unlisted = [
    ...CHECKLISTS,
    "keyLabels",
    ...tables.map(({ rules, device }) => settingOf(rules, device)),
  ];
  const names = /** @type {(keyof Values)[]} */ (Object.keys(FIELDS)).filter(
    (name) => !unlisted.includes(name),
  );
  const values = names.map((name) => ({ name, from: ours[name], to: theirs[name] }));
  return [...values, ...bindings].filter(({ from, to }) => differ(from, to));
}

/** Which part of the records is damaged. @param {import("../../engine/records-archive.js").Snapshot} records @returns {{ fault: "badRecords" | "badReplay", where?: number }} */
function locate({ save, replays }) {
  const isBad = (/** @type {string} */ some) => "fault" in checkRecords({ save, replays: some });
  if (isBad("")) return { fault: "badRecords" };
  const all = replays.split(" ");
  let [sound, bad] = [0, all.length];
  while (bad - sound > 1) {
    const middle = (sound + bad) >> 1;
    if (isBad(all.slice(sound, middle).join(" "))) bad = middle;
    else sound = middle;
  }
  return { fault: "badReplay", where: bad };
}

/** Checks the whole backup, and changes nothing until `take` is called. @param {Context} context @param {string} text */
export async function examine({ settings, store }, text) {
  const backup = readBackup(text);
  if ("fault" in backup) return backup;
  const { records, skin, drills, history } = backup;
  if (skin !== null && !(await skinFrom(skin).catch(() => undefined)))
    return { fault: /** @type {const} */ ("badSkin") };
  const checked = checkRecords(records);
  if ("fault" in checked)
    return checked.fault === "damaged" || checked.fault === "cutOff" ? locate(records) : checked;
  const known = Object.entries(FIELDS).filter(([name, { accepts }]) => accepts(backup.settings[name]));
  /** @type {Partial<Values>} */
  const choices = Object.fromEntries(known.map(([name]) => [name, backup.settings[name]]));
  const newSkin = skin === settings.ownSkin ? null : skin;

  /** Stores all that is asked for, or none of it. @param {boolean} withChoices */
  function take(withChoices) {
    const added = CHECKLISTS.map(
      (name) => /** @type {const} */ ([name, { ...choices[name], ...settings.values[name] }]),
    );
    const progress = Object.fromEntries(added.filter(([name]) => choices[name]));
    const changes = withChoices ? { ...choices, ...progress } : progress;
    /** @type {ReturnType<typeof importRecords> | { fault: "noRoom" }} */
    let outcome = { fault: withChoices ? "noRoom" : "unsaved" };
    settings.adopt(
      changes,
      withChoices ? newSkin : null,
      () => !("fault" in (outcome = importRecords(records))),
    );
    if (drills && !("fault" in outcome)) mergeDrills(store, drills);
    if (!("fault" in outcome)) addToHistory(store, history);
    return /** @type {ReturnType<typeof importRecords> | { fault: "noRoom" }} */ (outcome);
  }
  const changes = differences(settings.values, withDefaults({ ...settings.values, ...choices }));
  return { added: checked.added, changes, hasNewSkin: newSkin !== null, take };
}
