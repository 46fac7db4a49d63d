// The file that export writes and import reads.
import { messageOf } from "../../base/text.js";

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
 * @property {object} [drills] as www/store/drills.js keeps them
 * @property {object} [history] as www/store/history.js keeps it
 */

/** @param {Backup} backup */
export function writeBackup({ records, settings, skin, drills, history }) {
  const replays = [...new Set(records.replays.split(" "))].filter(Boolean);
  const file = {
    format: FORMAT,
    version: VERSION,
    settings,
    skin,
    drills,
    history,
    records: records.save,
    replays,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @typedef {{ fault: "foreign" | "cutOff" | "newer" | "tooMany" | "badText" | "badLine" | "badField", where?: string | number }} Fault */

/** @param {string} text @param {unknown} error from `JSON.parse`, which in most browsers gives a place @returns {Fault} */
function syntaxFault(text, error) {
  const [, line, position] = /line (\d+)|position (\d+)/.exec(messageOf(error)) ?? [];
  const where = position ? text.slice(0, Number(position)).split("\n").length : line;
  return where ? { fault: "badLine", where } : { fault: "badText" };
}

/**
 * Checks the file's shape. The records module checks what is inside its records and replays.
 * @param {string} text
 * @returns {Backup | Fault}
 */
export function readBackup(text) {
  // Words or a code fence around it become blank lines, so that a fault keeps its line number.
  const [start, end] = [Math.max(0, text.indexOf("{")), text.lastIndexOf("}") + 1];
  const json = text.slice(0, start).replace(/.+/g, "") + text.slice(start, end);
  let file;
  try {
    file = JSON.parse(json);
  } catch (error) {
    const isStart = `{"format":"${FORMAT}"`.startsWith(text.replace(/\s/g, ""));
    if (!isStart && !text.includes(FORMAT)) return { fault: "foreign" };
    return text.split("{").length > text.split("}").length ? { fault: "cutOff" } : syntaxFault(json, error);
  }
  if (file?.format !== FORMAT) return { fault: "foreign" };
  const { version, records, replays, settings, skin = null, drills, history } = file;
  if (typeof version === "number" && version > VERSION) return { fault: "newer" };
  const checks = {
    version: version === VERSION,
    records: isText(records),
    replays: Array.isArray(replays) && replays.every(isText),
    settings: settings?.constructor === Object,
    drills: drills === undefined || drills?.constructor === Object,
    history: history === undefined || history?.constructor === Object,
    skin: skin === null || isText(skin),
  };
  const [where] = Object.entries(checks).find(([, isSound]) => !isSound) ?? [];
  if (where) return { fault: "badField", where };
  if (JSON.stringify(settings).length > LONGEST_SETTINGS || skin?.length > LONGEST_SKIN)
    return { fault: "tooMany" };
  const tidied = replays.map((/** @type {string} */ replay) => replay.trim()).join(" ");
  return { records: { save: records, replays: tidied }, settings, skin, drills, history };
}
