// Seeded damage to the settings.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Database } from "../../www/store/database.js";
import { FIELDS, Settings } from "../../www/store/settings.js";
import { Store } from "../../www/store/store.js";
import { damaged } from "../seeded.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

test("damaged settings give usable values, and the damaged text is kept", (t) => {
  t.after(() => delete globalThis.localStorage);
  for (const text of damaged(sample("settings-v1.json"), ["version", ...Object.keys(FIELDS)])) {
    const kept = new Map([["stackwell:settings", text]]);
    globalThis.localStorage = {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
      removeItem: (key) => kept.delete(key),
    };
    const { values } = new Settings(new Store(), new Database(false), new AbortController().signal);
    for (const [name, { accepts }] of Object.entries(FIELDS)) assert.ok(accepts(values[name]), text);
    assert.deepEqual([...kept.values()], [text]);
  }
});
