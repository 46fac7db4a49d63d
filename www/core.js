// The headless engine's public interface.
export { Game, init } from "./engine/index.js";
