// Messages live in tables beside the code that shows them, so that they load with it.
import { lookup } from "./lookup.js";

/** The order of the wordings in every table. */
export const LANGUAGES = /** @type {const} */ (["en", "zh-CN"]);

/** @typedef {typeof LANGUAGES[number]} Language */
/** @typedef {readonly [english: string, chinese: string]} Message */

/**
 * Declares a message table; the type checker then demands every language and rejects unknown keys.
 * @template {string} Key
 * @param {Record<Key, Message>} table
 */
export const messages = (table) => lookup(table);

/**
 * @template {string} Key
 * @param {Record<Key, Message>} table
 * @param {Language} language
 * @returns {(key: Key, ...values: (string | number)[]) => string} fills `{0}`, `{1}` with the values
 */
export function translator(table, language) {
  const column = LANGUAGES.indexOf(language);
  return (key, ...values) => table[key][column].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** @param {Message} message @param {Language} language */
export const inLanguage = (message, language) => message[LANGUAGES.indexOf(language)];

/** @param {readonly (string | null)[]} wishes language tags, most wanted first @returns {Language} */
export function chooseLanguage(wishes) {
  for (const wish of wishes) {
    if (/^\s*zh(?![a-z])/i.test(wish ?? "")) return "zh-CN";
    if (/^\s*en(?![a-z])/i.test(wish ?? "")) return "en";
  }
  return "en";
}

/** @param {number} ms @param {number} [decimals] of a second, cut rather than rounded */
export function formatTime(ms, decimals = 3) {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, "0");
  const fraction = String(Math.floor(ms % 1000)).padStart(3, "0");
  return `${Math.floor(ms / 60000)}:${seconds}${decimals ? `.${fraction.slice(0, decimals)}` : ""}`;
}

/** @param {number} count */
export const formatCount = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
