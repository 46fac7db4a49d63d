// Where the touch buttons go.

/** @typedef {import("../../engine/types.js").Action} Action */
/** @typedef {{ action: Action, x: number, y: number }} Place a button's middle, from the top left */

const SMALLEST_PITCH = 48;
const LARGEST_USUAL_PITCH = 92;
const MARGIN = 8;

/** In a mirror image these change places, so that Left stays on the left. @type {Partial<Record<Action, Action>>} */
const PARTNERS = { left: "right", right: "left", cw: "ccw", ccw: "cw" };

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @param {{ width: number, height: number }} room
 * @param {Pick<import("../../store/settings.js").Values, "buttonSize" | "buttonPlaces" | "mirrorButtons">} settings
 * @param {{ name: string, buttons: Action[][] }} rules
 */
export function layOutButtons({ width, height }, { buttonSize, buttonPlaces, mirrorButtons }, rules) {
  const portrait = height > width * 0.85;
  const half = portrait ? width / 2 - MARGIN : width * 0.27;
  const usual = Math.min(half / 2.65, height / 5, LARGEST_USUAL_PITCH);
  const pitch = Math.max(SMALLEST_PITCH, Math.min((usual * buttonSize) / 100, half / 2));
  // The lower row sits between the upper buttons, as far as there is room.
  const shift = clamp(half / pitch - 2.05, 0, 0.5);
  const rise = Math.sqrt(1 - shift ** 2);
  const floor = height - (portrait ? MARGIN * 1.5 : height * 0.12);
  const radius = pitch / 2;

  const places = rules.buttons.flatMap((cluster, side) =>
    cluster.map((action, index) => {
      const lower = index > 1;
      const fromEdge = MARGIN + radius + ((index % 2) + (lower ? shift : 0)) * pitch;
      const key = `${rules.name}-${portrait ? "portrait" : "landscape"}-${action}`;
      const moved = buttonPlaces[key];
      const x = moved ? moved[0] * width : side ? width - fromEdge : fromEdge;
      const y = moved ? moved[1] * height : floor - radius - (lower ? 0 : rise * pitch);
      const partner = PARTNERS[action];
      return {
        key,
        action: mirrorButtons && partner && cluster.includes(partner) ? partner : action,
        x: clamp(mirrorButtons ? width - x : x, radius, width - radius),
        y: clamp(y, radius, height - radius),
      };
    }),
  );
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
