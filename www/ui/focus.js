// Moving through a menu with arrows.

/** @typedef {"up" | "down" | "left" | "right"} Direction */

/** @param {Element} screen @param {string} [selector] @returns {HTMLElement[]} */
export function controlsOf(screen, selector = "button,select,input,textarea,a[href],[tabindex='0']") {
  const found = /** @type {NodeListOf<HTMLElement>} */ (screen.querySelectorAll(selector));
  return [...found].filter((node) => node.offsetWidth > 0 && !node.matches(":disabled"));
}

/** What a control is known by when its menu has been built again. @param {Element} control */
export const identityOf = (control) =>
  control.matches(".primary")
    ? "primary"
    : String(
        control.getAttribute("name") ??
          control.ariaLabel ??
          (control.closest("label")?.firstChild ?? control).textContent,
      );

/** Controls that are alike, such as each row's Delete, are told apart by their order. @param {HTMLElement[]} controls */
export const identitiesOf = (controls) =>
  controls
    .map(identityOf)
    .map((name, at, all) => name + all.slice(0, at).filter((each) => each === name).length);

/** @param {HTMLElement[]} controls @param {Element} from @param {Direction} direction */
export function nearestControl(controls, from, direction) {
  const sign = direction === "down" || direction === "right" ? 1 : -1;
  const [start, end, sideStart, sideEnd] =
    direction === "up" || direction === "down"
      ? /** @type {const} */ (["top", "bottom", "left", "right"])
      : /** @type {const} */ (["left", "right", "top", "bottom"]);
  const here = from.getBoundingClientRect();
  let nearest;
  let least = Infinity;
  for (const control of controls) {
    const there = control.getBoundingClientRect();
    const ahead = sign > 0 ? there[start] - here[end] : here[start] - there[end];
    const aside = Math.max(0, there[sideStart] - here[sideEnd], here[sideStart] - there[sideEnd]);
    // Straight ahead is preferred, but not so much that a row is skipped.
    const cost = ahead + (start === "top" ? aside / 16 : aside * 8);
    if (control !== from && ahead > -2 && cost < least) [nearest, least] = [control, cost];
  }
  return nearest;
}

/** Lets a pad's left and right change a field. @param {Element | null} field @param {Direction} direction */
export function adjust(field, direction) {
  const step = direction === "right" ? 1 : direction === "left" ? -1 : 0;
  if (step && field instanceof HTMLSelectElement) {
    field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
    return field.dispatchEvent(new Event("change"));
  }
  if (step && field instanceof HTMLInputElement && field.max) {
    field.stepUp(field.type === "range" && Number(field.max) > 50 ? step * 5 : step);
    return field.dispatchEvent(new Event("input"));
  }
  return false;
}

/** @param {Element | null | undefined} node */
export function takeFocus(node) {
  // A frame remembers what it had focused, and would take the focus back from the page around it.
  if (window !== top && !document.hasFocus()) return;
  const quietly = matchMedia("(pointer: coarse)").matches && { focusVisible: false };
  /** @type {HTMLElement | null | undefined} */ (node)?.focus({ preventScroll: true, ...quietly });
}
