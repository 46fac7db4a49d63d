// The file that export writes and import reads.

const FORMAT = "stackwell-backup";
const VERSION = 1;
/** In characters. With these, a backup can't take the store past its megabyte. */
const LONGEST_SETTINGS = 10_000;
const LONGEST_SKIN = 180_000;

/**
 * @typedef {object} Backup
 * @property {import("../../engine/records-archive.js").Snapshot} records
 * @property {Record<string, unknown>} settings
 * @property {string | null} skin a PNG in base64
 */

/** @param {Backup} backup */
export function writeBackup({ records, settings, skin }) {
  const replays = [...new Set(records.replays.split(" "))].filter(Boolean);
  const file = { format: FORMAT, version: VERSION, settings, skin, records: records.save, replays };
  return `${JSON.stringify(file, null, 2)}\n`;
}

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/**
 * Checks the file's shape. The records module checks what is inside its records and replays.
 * @param {string} text
 * @returns {Backup | { fault: "foreign" | "cutOff" | "damaged" | "newer" | "tooMany" }}
 */
export function readBackup(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    const isStart = `{"format":"${FORMAT}"`.startsWith(text.replace(/\s/g, ""));
    if (!isStart && !text.includes(FORMAT)) return { fault: "foreign" };
    return { fault: text.split("{").length > text.split("}").length ? "cutOff" : "damaged" };
  }
  if (file?.format !== FORMAT) return { fault: "foreign" };
  const { version, records, replays, settings, skin = null } = file;
  if (typeof version === "number" && version > VERSION) return { fault: "newer" };
  const hasRecords = isText(records) && Array.isArray(replays) && replays.every(isText);
  const hasLook = settings?.constructor === Object && (skin === null || isText(skin));
  if (version !== VERSION || !hasRecords || !hasLook) return { fault: "damaged" };
  if (JSON.stringify(settings).length > LONGEST_SETTINGS || skin?.length > LONGEST_SKIN)
    return { fault: "tooMany" };
  const tidied = replays.map((replay) => replay.trim()).join(" ");
  return { records: { save: records, replays: tidied }, settings, skin };
}
