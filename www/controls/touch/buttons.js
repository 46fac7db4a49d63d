import { fill, h, listen } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { layOutButtons, nearestButton } from "./layout.js";
import { isOnTool, pointIn, vibrate } from "./surface.js";

/** @typedef {import("../../engine/types.js").Action} Action */
/** @typedef {{ settings: import("../../store/settings.js").Values, rules: Parameters<typeof layOutButtons>[1]["rules"], nameOf: (action: Action) => string, hasFlips: boolean }} Style */

/** The two thumb clusters, laid over the area that holds the game. */
export class TouchButtons {
  node = h("div", "pads");
  /** @type {(ReturnType<typeof layOutButtons>["places"][number] & { node: HTMLElement })[]} */
  buttons = [];
  #pitch = 0;
  #look = "";
  /** @type {Style | undefined} */
  #style;
  #area;
  // Laying out moves the game, whose own observer must hear of it: so not from inside this one.
  #showAgain = () => setTimeout(() => this.#style && this.show(this.#style));
  #observer = new ResizeObserver(this.#showAgain);

  /** @param {HTMLElement} area @param {AbortSignal} signal */
  constructor(area, signal) {
    this.#area = area;
    area.append(this.node);
    this.#observer.observe(this.node);
    signal.addEventListener("abort", () => {
      this.#style = undefined;
      this.#observer.disconnect();
    });
  }

  /** @param {Style | undefined} style none hides the buttons */
  show(style) {
    this.#style = style;
    const boards = this.#area.matches(".equal") ? 2 : 1;
    const room = { width: this.node.clientWidth, height: this.node.clientHeight, boards };
    const layout = style && layOutButtons(room, style, this.#obstacles);
    const look = JSON.stringify([layout, layout?.places.map(({ action }) => style?.nameOf(action))]);
    // Buttons that are made again lose the fingers that are on them.
    if (look === this.#look) return;
    this.#look = look;
    this.#pitch = layout?.pitch ?? 0;
    this.buttons = (layout?.places ?? []).map((place) => {
      const { action, x, y } = place;
      const attributes = {
        type: "button",
        tabindex: -1,
        "data-action": action,
        "aria-label": style?.nameOf(action),
      };
      const node = h("button", attributes, icon(action));
      node.style.cssText = `left:${x}px;top:${y}px;--size:${this.#pitch - 4}px`;
      return { ...place, node };
    });
    fill(this.node, ...this.buttons.map(({ node }) => node));
    this.#area.style.setProperty("--below", `${layout?.below ?? 0}px`);
    this.#area.style.setProperty("--beside", `${layout?.beside ?? 0}px`);
    this.#area.classList.toggle("flanked", Boolean(layout?.beside));
    // By the frame after, the game has made room, and its own buttons have moved.
    requestAnimationFrame(this.#showAgain);
  }

  /** @param {PointerEvent} event @param {Action} [held] */
  buttonAt(event, held) {
    return nearestButton(this.buttons, this.#pitch * 1.1, pointIn(this.node, event), held);
  }

  /** The player's well and the menu buttons, which a moved button must keep clear of. */
  get #obstacles() {
    return [...this.#area.querySelectorAll(":scope > .stage-room > .stage > .well, .tools button")]
      .map((node) => node.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ left, top, right, bottom }) => ({
        from: pointIn(this.node, { clientX: left, clientY: top }),
        to: pointIn(this.node, { clientX: right, clientY: bottom }),
      }));
  }

  /** @param {import("../keyboard.js").Receiver} receiver @param {AbortSignal} signal */
  bind(receiver, signal) {
    /** What each finger that is down holds. @type {Map<number, Action | undefined>} */
    const fingers = new Map();
    const light = () => {
      for (const { node, action } of this.buttons)
        node.classList.toggle("down", [...fingers.values()].includes(action));
    };
    /** @param {PointerEvent} event @param {Action | undefined} action */
    const hold = ({ pointerId, timeStamp }, action) => {
      if (fingers.has(pointerId) && fingers.get(pointerId) === action) return;
      fingers.set(pointerId, action);
      receiver.release(`finger${pointerId}`, timeStamp);
      if (action) receiver.press(`finger${pointerId}`, action, timeStamp);
      if (action && this.#style) vibrate(this.#style.settings, 8);
      light();
    };
    const lift = (/** @type {PointerEvent} */ event) => {
      hold(event, undefined);
      fingers.delete(event.pointerId);
    };

    listen(
      this.#area,
      "pointerdown",
      signal,
      (event) => isOnTool(event) || hold(event, this.buttonAt(event)?.action),
    );
    listen(this.#area, "pointermove", signal, (event) => {
      if (fingers.has(event.pointerId))
        hold(event, this.buttonAt(event, fingers.get(event.pointerId))?.action);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      listen(this.#area, type, signal, lift);
    }
    // A screen reader presses a button with a click that no pointer made.
    listen(this.node, "click", signal, ({ detail, target, timeStamp }) => {
      const action = this.buttons.find(({ node }) => node === target)?.action;
      if (detail || !action) return;
      receiver.press("click", action, timeStamp);
      receiver.release("click", timeStamp);
    });
    signal.addEventListener("abort", () => {
      fingers.clear();
      light();
    });
  }
}
