// Nicknames, as they are typed and as a room's log holds them.

export const LONGEST_NAME = 16;

/** One line of plain text, with nothing that would reorder the words around it. @param {string} name */
export function tidyName(name) {
  const words = name.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "");
  return [...words.trim()].slice(0, LONGEST_NAME).join("").trim();
}

/** @param {string} name */
export const encodeName = (name) => encodeURIComponent(tidyName(name));

/** Another page wrote it, so it may be anything. @param {string} text */
export const decodeName = (text) => tidyName(new URLSearchParams(`=${text}`).get("") ?? "");
