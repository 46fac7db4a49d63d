// Reads one file that a player has brought, keeps what is in it, and words whatever is wrong.
import { watchGame } from "../../../engine/index.js";
import { replaysIn } from "../../../engine/pasted.js";
import { explainField } from "../../../ui/error-text.js";
import { readTextFile } from "../../../ui/text-file.js";
import { wordsOf } from "../../../ui/text.js";
import { keepMatch } from "./stored.js";
import { FEATURE_TEXT, IMPORT_TEXT } from "./text.js";

/** @import { Context } from "../../../ui/types.js" */
/** @typedef {{ id?: string, isNew?: boolean, ownReplay?: string, trouble?: string }} Outcome `trouble` is a sentence */

const LARGEST_MB = 32;

/** @param {Context} context @param {unknown} error */
function wordsFor(context, error) {
  const [t, feature] = [wordsOf(context, IMPORT_TEXT), wordsOf(context, FEATURE_TEXT)];
  const { code, values: [, , option, value] = [] } = Object(error);
  if (code === "unsimulated")
    return t("unsimulated", feature(Object.hasOwn(FEATURE_TEXT, option) ? option : "other", value, option));
  return ["not-a-replay", "cut-off", "corrupt"].includes(code) ? t(code) : explainField(context, error);
}

/**
 * @param {Context} context
 * @param {ReturnType<typeof import("../../../workers/import.js").startImporter>} readTetrio
 * @param {File} file
 * @returns {Promise<Outcome>}
 */
export async function takeFile(context, readTetrio, file) {
  const t = wordsOf(context, IMPORT_TEXT);
  const read = await readTextFile(file, LARGEST_MB);
  if ("fault" in read)
    return { trouble: t(read.fault === "notUnicode" ? "not-a-replay" : read.fault, LARGEST_MB) };
  try {
    const found = await readTetrio(read.text);
    if (!found && read.text.includes('"stackwell-backup"')) return { trouble: t("backup") };
    if (!found) {
      for (const replay of replaysIn(read.text)) watchGame(replay).free();
      return { ownReplay: read.text, trouble: t("own") };
    }
    const unknown = found.rounds.flatMap((boards, round) =>
      boards.some(({ mismatch }) => mismatch) ? round + 1 : [],
    );
    const kept = await keepMatch(context, found);
    if (!kept) return { trouble: t(unknown.length > 0 ? "mismatch" : "oddBoard") };
    return { ...kept, trouble: unknown.length > 0 ? t("partly", unknown.join(", ")) : undefined };
  } catch (error) {
    return { trouble: wordsFor(context, error) };
  }
}
