// The file that export writes and import reads. See docs/formats.md.
import { isText } from "../../store/documents.js";
import { isLocal } from "../../store/profile.js";

/** @import { Profile } from "../../store/profile.js" */

const FORMAT = "stackwell-backup";
const VERSION = 2;
/** In characters: about 30,000 games. A larger profile takes several files, each a backup in itself. */
const LONGEST_PART = 100_000_000;
/** Room for such a file once an editor has saved it as UTF-16, or indented it. */
export const LARGEST_BACKUP_MB = 400;

/** @param {Profile} profile @returns {string[]} one file's text, or several */
export function writeBackup(profile, longest = LONGEST_PART) {
  /** Each file's documents, as lines. @type {string[][]} */
  const parts = [[]];
  let length = 0;
  for (const [document, entries] of profile) {
    const { name, version } = document;
    /** @type {string[]} */
    let lines = [];
    const close = () =>
      parts.at(-1)?.push(`"${name}": {"version": ${version}, "entries": [\n${lines.join(",\n")}\n]}`);
    for (const line of entries.map((entry) => JSON.stringify(entry).replaceAll("\ufffd", "\\ufffd"))) {
      // A local document is taken whole or not at all, so it is never divided.
      if (length + line.length > longest && length > 0 && !isLocal(document)) {
        close();
        parts.push([]);
        [lines, length] = [[], 0];
      }
      lines.push(line);
      length += line.length;
    }
    close();
  }
  const head = `{"format": "${FORMAT}", "version": ${VERSION}, "documents": {`;
  return parts.map((documents) => `${head}\n${documents.join(",\n")}\n}}\n`);
}

/** @typedef {{ fault: "foreign" | "badText" | "newer" | "badField", where?: string }} Fault */

const isObject = (/** @type {unknown} */ value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {Record<string, boolean>} checks @returns {Fault | undefined} */
function firstFault(checks) {
  const [where] = Object.entries(checks).find(([, isSound]) => !isSound) ?? [];
  return where === undefined ? undefined : { fault: "badField", where };
}

/** @param {any} file of version 1 */
function readFirst({ records, replays, settings, skin = null, drills = {}, history = {} }) {
  const fault = firstFault({
    records: isText(records),
    replays: Array.isArray(replays) && replays.every(isText),
    settings: isObject(settings),
    drills: isObject(drills),
    history: isObject(history),
  });
  const former = { records, settings, drills, history, skin: skin && { png: skin } };
  return fault ?? { former: { ...former, replays: replays.join(" ") } };
}

/**
 * Checks the file's shape. Each document checks its own entries.
 * @param {string} text which may have words or a code fence around the JSON
 * @returns {Fault | { former: import("../../store/documents.js").Former } | { documents: Map<string, { version: number, entries: unknown[] }> }}
 */
export function readBackup(text) {
  let file;
  try {
    file = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    return { fault: text.includes(FORMAT) ? "badText" : "foreign" };
  }
  if (file.format !== FORMAT) return { fault: "foreign" };
  if (file.version === 1) return readFirst(file);
  if (typeof file.version === "number" && file.version > VERSION) return { fault: "newer" };
  const documents = isObject(file.documents) ? Object.entries(file.documents) : [];
  const shapes = documents.map(([name, each]) => [
    name,
    Number.isInteger(each?.version) && Array.isArray(each.entries),
  ]);
  const fault =
    firstFault({ version: file.version === VERSION, documents: documents.length > 0 }) ??
    firstFault(Object.fromEntries(shapes));
  return fault ?? { documents: new Map(documents) };
}
