import { h } from "../../base/dom.js";

/**
 * A slider that a finger can scroll past. A browser moves the thumb as soon as it is touched, so a finger's
 * value counts only when it lifts, and not if the browser took the stroke for a scroll.
 * @param {Record<string, unknown>} attributes
 * @param {(value: number) => void} onShow
 * @param {(value: number) => void} onSettle
 */
export function slider(attributes, onShow, onSettle) {
  /** The value from before the touch in hand. @type {{ before: number, isScroll: boolean } | undefined} */
  let touch;
  function follow() {
    if (touch?.isScroll) node.valueAsNumber = touch.before;
    (touch ? onShow : onSettle)(node.valueAsNumber);
  }
  const node = h("input", {
    ...attributes,
    type: "range",
    oninput: follow,
    onkeydown: () => (touch = undefined),
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      touch = event.pointerType === "mouse" ? undefined : { before: node.valueAsNumber, isScroll: false };
    },
    onpointercancel: () => {
      if (touch) touch.isScroll = true;
      follow();
    },
    ontouchend: () => {
      if (touch?.isScroll) follow();
      else if (touch && touch.before !== node.valueAsNumber) onSettle(node.valueAsNumber);
      touch = undefined;
    },
  });
  return node;
}
