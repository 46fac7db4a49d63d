// The iframe page: query parameters in, messages to the parent out.
import { ATTRIBUTES, EVENTS } from "../element/names.js";

const game = /** @type {HTMLElement} */ (document.querySelector("stackwell-game"));
const query = new URLSearchParams(location.search);
// In a fumen, + is a digit and not a space.
query.set("fumen", new URLSearchParams(location.search.replaceAll("+", "%2B")).get("fumen") ?? "");

for (const name of ATTRIBUTES) {
  const value = query.get(name);
  if (value) game.setAttribute(name, value);
}
for (const type of EVENTS) {
  game.addEventListener(type, (event) => {
    parent.postMessage({ source: "stackwell", type, detail: /** @type {CustomEvent} */ (event).detail }, "*");
  });
}
