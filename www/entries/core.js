// The headless engine's public interface.
export { Game, init } from "../engine/index.js";

/**
 * The pages of a fumen. The codec is downloaded on first use, and needs no `init()`.
 * @param {string} text
 */
export async function decodeFumen(text) {
  return (await import("../engine/fumen.js")).decodeFumen(text);
}
