// How a stored thing is declared. entries/documents.js lists them all, for backups to loop over. See docs/storage.md.

/** @typedef {Record<string, any>} Stored */

/** What the first layout kept in localStorage, by key. A backup of version 1 holds the same. @typedef {Record<string, any>} Former */

/**
 * One small object in localStorage.
 * @typedef {object} Local
 * @property {string} name
 * @property {number} version
 * @property {import("../base/text.js").Message} label
 * @property {(field: string, value: unknown) => boolean} carries whether a backup holds this field
 * @property {(ours: Stored, theirs: Stored, prefersTheirs: boolean) => Stored} merge
 * @property {(old: Former) => Stored | undefined} [migrate]
 */

/**
 * Any number of values in IndexedDB, each under an id.
 * @template [Value=any]
 * @typedef {object} Collection
 * @property {string} name
 * @property {number} version
 * @property {import("../base/text.js").Message} label
 * @property {(value: any) => boolean} accepts one that is not accepted is passed over
 * @property {(ours: Value, theirs: Value, prefersTheirs: boolean) => Value} merge of two values with one id
 * @property {(old: Former) => [string, unknown][] | Promise<[string, unknown][]>} [migrate]
 * @property {(value: Value) => Value | undefined} [portable] the value as another profile may take it, if it is sound
 * @property {(value: Value) => (string | false | undefined)[]} [tags] by which it can be listed
 * @property {boolean} [isFleeting] it is written so often that no write waits for the disk
 */

/** @typedef {Local | Collection} Document */

/** The keys of the first layout that have moved to the database. */
export const FORMER_KEYS = /^(records|replays|history|drills|skin|game(-\d+|s-ended)?)$/;

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** Ours stands, unless it is empty or the player asks for theirs. @type {Local["merge"]} */
export const eitherWhole = (ours, theirs, prefersTheirs) =>
  Object.keys(theirs).length > 0 && (prefersTheirs || Object.keys(ours).length === 0) ? theirs : ours;

/** What could not be read, kept where nothing overwrites it. @type {Collection<unknown>} */
export const ASIDE = {
  name: "aside",
  version: 1,
  label: ["Data set aside", "另行保留的数据"],
  accepts: () => true,
  merge: (ours) => ours,
};
