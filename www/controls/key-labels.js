import { lookup } from "../base/lookup.js";

/** @type {Record<string, string>} */
const SYMBOLS = lookup({
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ControlLeft: "Ctrl",
  AltLeft: "Alt",
  ShiftRight: "R Shift",
  ControlRight: "R Ctrl",
  AltRight: "R Alt",
});

/** As a US keyboard prints them. @type {Record<string, string>} */
const PUNCTUATION = lookup({ Comma: ",", Period: ".", Slash: "/" });

/** @param {string} code @param {Record<string, string>} known what the player's layout prints on its keys */
export function keyLabel(code, known) {
  return (
    SYMBOLS[code] ??
    lookup({ ...known })[code] ??
    PUNCTUATION[code] ??
    code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ")
  );
}

/** @param {string} code @param {string} key what pressing it typed @returns {string | undefined} */
export function printedLabel(code, key) {
  if (code.startsWith("Numpad") || [...key.trim()].length !== 1) return undefined;
  // Some capitals are two letters, like that of ß.
  return key.toUpperCase().length === 1 ? key.toUpperCase() : key;
}

/** @returns {Promise<Record<string, string>>} labels by code, in browsers that tell the layout */
export async function layoutLabels() {
  try {
    const { keyboard } = /** @type {{ keyboard: { getLayoutMap(): Promise<Map<string, string>> } }} */ (
      /** @type {unknown} */ (navigator)
    );
    const labels = [...(await keyboard.getLayoutMap())].map(([code, key]) => [code, printedLabel(code, key)]);
    return Object.fromEntries(labels.filter(([, label]) => label));
  } catch {
    return {};
  }
}
