// How two profiles' settings differ, choice by choice.
import { bindingsOf, settingOf } from "../../play/rule-sets.js";
import { bindablesOf } from "../../play/shared-keys.js";
import { FIELDS, LEARNT } from "../../store/settings.js";

/** @import { Command, Values } from "../../store/settings.js" */

/**
 * One choice that an import would change.
 * @typedef {{ name: keyof Values, from: unknown, to: unknown }
 *   | { rules: import("../../play/rule-sets.js").Bindable, device: "keys" | "pad", command: Command, from: string[], to: string[] }} Difference
 */

const DEVICES = /** @type {const} */ (["keys", "pad"]);

export const differ = (/** @type {unknown} */ one, /** @type {unknown} */ other) =>
  JSON.stringify(one) !== JSON.stringify(other);

/** @param {Values} ours @param {Values} theirs @returns {Difference[]} */
export function differences(ours, theirs) {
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
  /** @type {string[]} */
  const unlisted = [...LEARNT, ...tables.map(({ rules, device }) => settingOf(rules, device))];
  const names = /** @type {(keyof Values)[]} */ (Object.keys(FIELDS)).filter(
    (name) => !unlisted.includes(name),
  );
  const values = names.map((name) => ({ name, from: ours[name], to: theirs[name] }));
  return [...values, ...bindings].filter(({ from, to }) => differ(from, to));
}
