/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Strings become text nodes, so nothing that a user wrote is ever parsed as markup.
 * A function under `onclick` and the like is a listener; everything else is an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, unknown>} [attributes] a string is the class
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, typeof attributes === "string" ? { class: attributes || undefined } : attributes);
  fill(node, ...children);
  return node;
}

/** @param {Element} node @param {...Child} children */
export function fill(node, ...children) {
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @param {string} tag @param {Record<string, unknown>} attributes @param {...Node} children */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/** @param {Element} node @param {Record<string, unknown>} attributes */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === false && !name.startsWith("aria-")) continue;
    else if (value !== undefined) node.setAttribute(name, String(value));
  }
}

/** Writes text only when it differs, since every write costs a layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Listens until the signal aborts. Never passive, so that the listener may prevent the default.
 * @template {keyof (HTMLElementEventMap & WindowEventMap & DocumentEventMap)} Type
 * @param {EventTarget} target
 * @param {Type} type
 * @param {AbortSignal} signal
 * @param {(event: (HTMLElementEventMap & WindowEventMap & DocumentEventMap)[Type]) => void} listener
 */
export function listen(target, type, signal, listener) {
  target.addEventListener(type, /** @type {EventListener} */ (listener), { signal, passive: false });
}

/** What has the focus in the shadow root that holds this node, if anything has. @param {Node} node */
export const focusedNear = (node) =>
  /** @type {HTMLElement | null} */ (/** @type {ShadowRoot} */ (node.getRootNode()).activeElement ?? null);
