import { h } from "../base/dom.js";

/** A rectangle of the well, in cells. @param {string} name @param {...number} sides x, y, width, height */
export function box(name, ...sides) {
  const node = h("i", name);
  node.style.cssText = ["left", "bottom", "width", "height"]
    .map((side, index) => `${side}:calc(var(--cell)*${sides[index]})`)
    .join(";");
  return node;
}
