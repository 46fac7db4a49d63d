import { StackwellGame } from "./element/element.js";

// A page may well include the script once for each game on it.
if (globalThis.customElements && !customElements.get("stackwell-game")) {
  customElements.define("stackwell-game", StackwellGame);
}
