// Seeded damage to the saves that JavaScript reads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readBackup } from "../../www/features/records/backup-format.js";
import { FIELDS, Settings } from "../../www/store/settings.js";
import { Store } from "../../www/store/store.js";
import { dice } from "../seeded.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const ODD_VALUES = [
  null,
  true,
  -1,
  1.5,
  1e300,
  "",
  "7",
  [],
  [[]],
  [null],
  {},
  { left: 1 },
  { constructor: null },
  { valueOf: 0, toString: 0 },
];
const LETTERS = [...'{}[]",:0-e\\ 方', "", "null"];

/** The text with a letter changed, cut short, or with odd values under some of these names. */
function* damaged(text, names) {
  const { below, pick } = dice(1);
  for (let round = 0; round < 1000; round++) {
    const place = below(text.length);
    yield text.slice(0, place) + pick(LETTERS) + text.slice(place + 1);
    yield text.slice(0, place);
    yield JSON.stringify({
      ...JSON.parse(text),
      [pick(names)]: pick(ODD_VALUES),
      [pick(names)]: pick(ODD_VALUES),
    });
  }
}

test("damaged settings give usable values, and the damaged text is kept", (t) => {
  t.after(() => delete globalThis.localStorage);
  for (const text of damaged(sample("settings-v1.json"), ["version", ...Object.keys(FIELDS)])) {
    const kept = new Map([["stackwell:settings", text]]);
    globalThis.localStorage = {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
      removeItem: (key) => kept.delete(key),
    };
    const { values } = new Settings(new Store(() => {}), new AbortController().signal);
    for (const [name, { accepts }] of Object.entries(FIELDS)) assert.ok(accepts(values[name]), text);
    assert.deepEqual([...kept.values()], [text]);
  }
});

test("a damaged backup is read whole, or refused with a cause", () => {
  const faults = new Set();
  for (const text of damaged(sample("backup-v1.json"), [
    "format",
    "version",
    "settings",
    "skin",
    "records",
    "replays",
  ])) {
    const { fault, records, settings } = readBackup(text);
    if (fault) faults.add(fault);
    else
      assert.deepEqual(
        [typeof records.save, typeof records.replays, settings.constructor],
        ["string", "string", Object],
      );
  }
  assert.deepEqual([...faults].sort(), ["badField", "badLine", "badText", "cutOff", "foreign", "newer"]);
});
