// What stackwell solve, cover and setup share.
import { existsSync, readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { FLAG, TEXT } from "./command.js";
import { Stop } from "./shell.js";

export const SEARCH_USAGE = `  -q, --queue <pattern>  such as 'T,*p4', or a file of patterns; by default a fumen's own, or else *p7
  -p, --patterns         the same
  --no-hold
  --flips                counts 180° turns too
  --kicks <name>         whose 180° turns: stackwell or jstris. It turns them on
  --json                 everything, for programs
  -h, --help, -v, --version`;

export const SEARCH_OPTIONS = {
  queue: { ...TEXT, short: "q" },
  patterns: { ...TEXT, short: "p" },
  "no-hold": FLAG,
  flips: FLAG,
  kicks: TEXT,
  json: FLAG,
};
const MOST_FAILING = 20;

/** The word itself, or the contents of the file that it names. @param {string} word */
export function textOf(word) {
  if (/^[./]*$/.test(word) || !existsSync(word)) {
    if (/^[^@\n]*\w\.[a-z]{2,5}$/i.test(word) && !/^[./#_XIJLOSTZ]*$/.test(word))
      throw new Stop(`There is no file ${word}.`);
    return word;
  }
  const text = legacyHookDecode(readFileSync(word), "utf-8");
  if (!text.trim()) throw new Stop(`The file ${word} is empty.`);
  return text;
}

/**
 * @template Report
 * @param {{ queue?: string, patterns?: string, "no-hold"?: boolean, flips?: boolean, kicks?: string }} values
 * @param {(options: import("../../www/engine/types.js").SearchOptions) => Promise<Report>} search
 */
export function ask({ patterns, queue = patterns, "no-hold": hasNoHold, flips, kicks }, search) {
  const options = {
    queue: queue && textOf(queue),
    hold: hasNoHold ? false : undefined,
    flips: Boolean(flips ?? kicks),
    kicks: /** @type {"jstris" | undefined} */ (kicks),
    onProgress: (/** @type {number} */ share) =>
      process.stderr.isTTY && process.stderr.write(`${Math.floor(share * 100)}%\r`),
  };
  const lacksQueue = (/** @type {any} */ error) => error.code === "wrong-type" && error.values[0] === "queue";
  return search(options)
    .catch((error) => (lacksQueue(error) ? search({ ...options, queue: "*p7" }) : Promise.reject(error)))
    .catch((error) => Promise.reject(error instanceof Stop ? error : new Stop(error.message)));
}

/** @param {number} count @param {number} total */
export const share = (count, total) => `${((100 * count) / total).toFixed(2)}% (${count}/${total})`;

/** @param {import("../../www/engine/types.js").SearchTerms} report */
export const termsLine = ({ queue, hold, flips, kicks }) =>
  `Queue ${queue.trim().replace(/\s*\n/g, "; ")}, ${hold ? "with" : "no"} hold, SRS, ${flips ? `${kicks}'s` : "no"} 180° turns.`;

/** @param {string[]} failing */
export function printFailing(failing) {
  if (failing.length > 0)
    console.log(
      `Failing: ${failing.slice(0, MOST_FAILING).join(" ")}${failing.length > MOST_FAILING ? " …" : ""}`,
    );
}
