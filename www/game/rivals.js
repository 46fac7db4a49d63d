import { h } from "../base/dom.js";
import { later, onAbort } from "../base/lifetime.js";
import { sceneOf } from "../play/modes.js";
import { Stage } from "../view/stage.js";
import "./rivals.css";

/** From this width another board is as large as the player's own. */
const EQUAL_FROM_PX = 700;
const LOW_PX = 480;

/**
 * @typedef {object} Terms
 * @property {(place: number) => string} nameOf
 * @property {(layout: import("./table.js").Layout) => import("../play/stats.js").Stat[]} [statsOf] by default, the first board's
 * @property {() => boolean} [hasEffects]
 * @property {boolean} [isAlwaysEqual] as when two players share the screen
 * @property {() => number} [widthTaken] by something other than the boards, in px
 */

/** Shows the boards of every seat after the first: replays being raced, bots, or other people. */
export class Rivals {
  node = h("div", "rival");
  /** Whether they are as large as the first. */
  isWide = false;
  /** @type {{ stage: Stage, name: HTMLElement }[]} */
  #boards = [];
  #table;
  #terms;

  /** @param {import("./table.js").Table} table @param {Terms} terms */
  constructor(table, terms) {
    this.#table = table;
    this.#terms = terms;
    table.attach(this);
    table.stage.node.after(this.node);
    // Arranging moves the boards, whose own observers must hear of it: so not from inside this one.
    const rearrange = () => table.isOnShow && this.isWide !== this.#hasRoom && table.arrange();
    const observer = new ResizeObserver(() => later(table.signal, 0, rearrange));
    observer.observe(table.node);
    onAbort(table.signal, () => {
      observer.disconnect();
      for (const { stage } of this.#boards) stage.dispose();
    });
  }

  /** The stage for a seat, the first included. @param {number} place */
  stageOf(place) {
    while (this.#boards.length < place) {
      const [stage, name] = [new Stage(), h("p", "label name")];
      stage.node.removeAttribute("tabindex");
      stage.node.setAttribute("role", "img");
      stage.well.append(name);
      this.node.append(stage.node);
      this.#boards.push({ stage, name });
    }
    return place === 0 ? this.#table.stage : this.#boards[place - 1].stage;
  }

  get #hasRoom() {
    const { node, area } = this.#table;
    const { clientWidth, clientHeight } = node;
    return (
      this.#terms.isAlwaysEqual ||
      (clientWidth - (this.#terms.widthTaken?.() ?? 0) >= EQUAL_FROM_PX &&
        clientWidth > clientHeight &&
        // On a low screen, a viewer's controls take the room.
        (clientHeight > LOW_PX || !area.matches(".viewing")) &&
        area.querySelector(".pads button") === null)
    );
  }

  /** @param {import("./table.js").Layout} layout */
  arrange(layout) {
    const { context, area, rules, seats } = this.#table;
    const { nameOf, statsOf, hasEffects } = this.#terms;
    const isWide = (this.isWide = this.#hasRoom);
    this.node.hidden = seats.length < 2;
    area.classList.toggle("paired", seats.length > 1);
    area.classList.toggle("equal", isWide && seats.length > 1);
    seats.slice(1).forEach(({ stage, read }, index) => {
      const scene = sceneOf(context, rules, read(), statsOf?.(layout) ?? layout.stats);
      const effects = scene.effects && isWide && hasEffects?.() !== false;
      stage.show({ ...scene, bare: !isWide, effects }, read);
      stage.node.setAttribute("aria-label", (this.#boards[index].name.textContent = nameOf(index + 1)));
    });
  }
}
