import { MODES } from "../play/modes.js";

/**
 * @template {string} Word
 * @param {string} name
 * @param {string | undefined} value
 * @param {Word[]} words
 */
function oneOf(name, value, words) {
  const word = words.find((candidate) => candidate === value?.toLowerCase());
  if (value && !word)
    throw new Error(`${name} must be one of ${words.join(", ")}, not "${value.slice(0, 40)}"`);
  return word;
}

/** Reads the attributes once. The engine judges their game options. @param {HTMLElement} element */
export function readConfig(element) {
  const read = (/** @type {string} */ name) => element.getAttribute(name)?.trim() || undefined;
  /** @type {import("../screens/types.js").Config} */
  const config = {
    options: {},
    lang: element.getAttribute("lang"),
    standalone: element.hasAttribute("standalone"),
  };
  try {
    const theme = oneOf("theme", read("theme"), ["auto", "dark", "light"]);
    config.theme = theme === "auto" ? undefined : theme;
    config.mode = oneOf(
      "mode",
      read("mode"),
      /** @type {import("../play/modes.js").Mode[]} */ (Object.keys(MODES)),
    );
    const [seed, board, queue, hold, goal] = ["seed", "board", "queue", "hold", "goal"].map(read);
    config.fumen = read("fumen");
    config.replay = read("replay");
    config.isDiagram = Boolean(
      config.fumen || (goal && config.mode === "practice") || (!config.mode && (board || goal)),
    );
    if (config.fumen && config.mode && config.mode !== "practice") {
      throw new Error(`fumen plays under practice rules, so it cannot go with mode="${config.mode}"`);
    }
    config.options = {
      ...(seed && { seed: Number(seed) }),
      ...(board && { board }),
      ...(queue && { queue }),
      ...(goal && { goal }),
      ...(hold && { hold: /^(false|off|no)$/i.test(hold) ? false : hold }),
    };
  } catch (error) {
    config.error = /** @type {Error} */ (error);
  }
  return config;
}
