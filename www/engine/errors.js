// Errors of the kinds that src/error.rs lists, for the checks that are made in JavaScript.
import { NOT_IN_RANGE, NOT_ONE_OF, WRONG_TYPE } from "../../build/errors.js";

/** @typedef {Error & { code: string, values: string[], given?: string }} Refusal its first value names what is at fault */

const LONGEST_QUOTE = 40;

/** @param {{ code: string, english: string }} kind @param {(string | number)[]} values @param {string} [text] that was refused @returns {Refusal} */
export function refusal({ code, english }, values, text) {
  const given = text?.slice(0, LONGEST_QUOTE);
  const message = english.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
  const error = new Error(given === undefined ? message : `${message}, not "${given}"`);
  return Object.assign(error, { code, values: values.map(String), given });
}

/** @param {unknown} value */
const quoted = (value) => (Object(value) === value ? undefined : String(value));

/** @param {string} name @param {string} expected @param {unknown} value */
export const wrongType = (name, expected, value) => refusal(WRONG_TYPE, [name, expected], quoted(value));

/** @param {string} name @param {readonly string[]} words @param {unknown} value */
export const notOneOf = (name, words, value) => refusal(NOT_ONE_OF, [name, words.join(", ")], quoted(value));

/** @param {string} name @param {number} least @param {number} most @param {unknown} [value] */
export const notInRange = (name, least, most, value) =>
  refusal(NOT_IN_RANGE, [name, least, most], value === undefined ? undefined : quoted(value));
