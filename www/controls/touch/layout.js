// Where the touch buttons go.

/** @typedef {import("../../engine/types.js").Action} Action */
/** @typedef {{ x: number, y: number }} Point from the top left */
/** @typedef {Point & { action: Action }} Place a button's middle */

const SMALLEST_PITCH = 48;
const LARGEST_USUAL_PITCH = 92;
const MARGIN = 8;
/** With its panel. */
const NARROWEST_BOARD = 190;

/** In a mirror image these change places, so that Left stays on the left. @type {Partial<Record<Action, Action>>} */
const PARTNERS = { left: "right", right: "left", cw: "ccw", ccw: "cw" };

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** Searches outwards in a spiral. @param {Point} from @param {(point: Point) => boolean} isFree */
function nearestFree({ x, y }, isFree) {
  for (let angle = 0; angle < 400; angle += 0.2) {
    const point = { x: x + angle * Math.cos(angle), y: y + angle * Math.sin(angle) };
    if (isFree(point)) return point;
  }
}

/**
 * @param {{ width: number, height: number, boards?: number }} room `boards` at full size
 * @param {object} style
 * @param {Pick<import("../../store/settings.js").Values, "buttonSize" | "buttonPlaces" | "mirrorButtons">} style.settings
 * @param {{ name: string, buttons: Action[][], hasCoach: boolean }} style.rules
 * @param {boolean} style.hasFlips
 * @param {{ from: Point, to: Point }[]} [obstacles] boxes, by their corners
 */
export function layOutButtons(
  { width, height, boards = 1 },
  { settings: { buttonSize, buttonPlaces, mirrorButtons }, rules, hasFlips },
  obstacles = [],
) {
  const portrait = height > width * 0.85;
  const half = portrait ? width / 2 - MARGIN : Math.min(width * 0.27, (width - boards * NARROWEST_BOARD) / 2);
  const usual = Math.min(half / 2.65, height / 5, LARGEST_USUAL_PITCH);
  const pitch = Math.max(SMALLEST_PITCH, Math.min((usual * buttonSize) / 100, half / 2));
  // The lower row sits between the upper buttons, as far as there is room.
  const shift = clamp(half / pitch - 2.05, 0, 0.5);
  const rise = Math.sqrt(1 - shift ** 2);
  const floor = height - (portrait ? MARGIN * 1.5 : height * 0.12);
  const radius = pitch / 2;

  const places = rules.buttons.flatMap((cluster, side) =>
    cluster.flatMap((action, index) => {
      if (action === "flip" && !hasFlips) return [];
      const lower = index > 1;
      const fromEdge = MARGIN + radius + ((index % 2) + (lower ? shift : 0)) * pitch;
      const which = `${portrait ? "portrait" : "landscape"}-${action}`;
      const key = `${rules.name}-${which}`;
      // All-spin has Modern's buttons, and so their places until it is given its own.
      const moved = buttonPlaces[key] ?? (rules.hasCoach ? buttonPlaces[`modern-${which}`] : undefined);
      const x = moved ? moved[0] * width : side ? width - fromEdge : fromEdge;
      const y = moved ? moved[1] * height : floor - radius - (lower ? 0 : rise * pitch);
      const partner = PARTNERS[action];
      return {
        key,
        isMoved: Boolean(moved),
        action: mirrorButtons && partner && cluster.includes(partner) ? partner : action,
        x: clamp(mirrorButtons ? width - x : x, radius, width - radius),
        y: clamp(y, radius, height - radius),
      };
    }),
  );
  const settled = places.filter(({ isMoved }) => !isMoved);
  for (const place of places.filter(({ isMoved }) => isMoved)) {
    const isFree = (/** @type {Point} */ { x, y }) =>
      x === clamp(x, radius, width - radius) &&
      y === clamp(y, radius, height - radius) &&
      settled.every((other) => Math.hypot(other.x - x, other.y - y) >= pitch - 2) &&
      obstacles.every(
        ({ from, to }) => Math.hypot(x - clamp(x, from.x, to.x), y - clamp(y, from.y, to.y)) >= radius,
      );
    settled.push(Object.assign(place, nearestFree(place, isFree)));
  }
  // The game keeps clear of the clusters' usual places.
  const below = portrait ? height - floor + (1 + rise) * pitch + 4 : 0;
  return { places, pitch, below, beside: portrait ? 0 : MARGIN + (2 + shift) * pitch };
}

/**
 * The nearest button within reach. The one that the finger holds is favoured a little, so that a
 * tremble on the boundary presses nothing.
 * @template {Place} Button
 * @param {Button[]} places
 * @param {number} reach
 * @param {{ x: number, y: number }} point
 * @param {Action} [held]
 */
export function nearestButton(places, reach, { x, y }, held) {
  let nearest;
  for (const place of places) {
    const distance = Math.hypot(place.x - x, place.y - y) - (place.action === held ? 8 : 0);
    if (distance < reach) [nearest, reach] = [place, distance];
  }
  return nearest;
}
