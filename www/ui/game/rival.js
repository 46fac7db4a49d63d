import { h } from "../../base/dom.js";
import { later, onAbort } from "../../base/lifetime.js";
import { Stage } from "../../view/stage.js";
import "./rival.css";

/** From this width the other board is as large as the player's own. */
const EQUAL_FROM_PX = 700;
const LOW_PX = 480;

/** A second board beside the player's: a replay being raced, the bot, or another person. */
export class Rival {
  stage = new Stage();
  node = h("div", "rival", this.stage.node);
  #name = h("p", "label name");
  isWide = false;
  #arena;
  #isAlwaysEqual;

  /** @param {import("./arena.js").Arena} arena */
  constructor(arena, isAlwaysEqual = false) {
    this.#arena = arena;
    this.#isAlwaysEqual = isAlwaysEqual;
    this.stage.node.removeAttribute("tabindex");
    this.stage.node.setAttribute("role", "img");
    this.stage.well.append(this.#name);
    arena.stage.node.after(this.node);
    arena.area.classList.add("paired");
    // Dressing moves the boards, whose own observers must hear of it: so not from inside this one.
    const redress = () => arena.isOnShow && this.isWide !== this.#hasRoom && arena.dress();
    const observer = new ResizeObserver(() => later(arena.signal, 0, redress));
    observer.observe(arena.node);
    onAbort(arena.signal, () => {
      observer.disconnect();
      this.stage.dispose();
    });
  }

  get #hasRoom() {
    const { node, area } = this.#arena;
    const { clientWidth, clientHeight } = node;
    return (
      this.#isAlwaysEqual ||
      (clientWidth >= EQUAL_FROM_PX &&
        clientWidth > clientHeight &&
        // On a low screen, a viewer's controls take the room.
        (clientHeight > LOW_PX || !area.matches(".viewing")) &&
        area.querySelector(".pads button") === null)
    );
  }

  /**
   * @param {import("../../play/seat.js").Seat} seat
   * @param {import("../../view/stage.js").Scene} scene
   * @param {string} name
   */
  show({ read }, scene, name) {
    const isWide = (this.isWide = this.#hasRoom);
    this.#arena.area.classList.toggle("equal", isWide);
    this.#name.textContent = name;
    this.stage.show({ ...scene, bare: !isWide, effects: scene.effects && isWide }, read);
    this.stage.node.setAttribute("aria-label", name);
  }
}
