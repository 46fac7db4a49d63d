import { fill, h } from "../base/dom.js";
import { sceneOf } from "../play/modes.js";
import styles from "./rival.css";

/** From this width the other board is as large as the player's own. */
const EQUAL_FROM_PX = 700;
const LOW_PX = 480;

/** A second board beside the player's: a replay being raced, the bot, or another person. */
export class Rival {
  #app;
  #name = h("p", "label name");
  #node;
  #frame;
  #alwaysEqual;
  #isWide = false;
  #observer = new ResizeObserver(() => this.#isWide !== this.#hasRoom && setTimeout(() => this.#redress?.()));
  /** @type {(() => void) | undefined} */
  #redress;

  /** @param {import("./app.js").App} app @param {{ alwaysEqual?: boolean }} [options] */
  constructor(app, { alwaysEqual = false } = {}) {
    this.#alwaysEqual = alwaysEqual;
    this.#app = app;
    this.#frame = app.engine.createFrame();
    this.stage = new app.Stage();
    this.stage.node.removeAttribute("tabindex");
    this.stage.node.setAttribute("role", "img");
    this.#node = h("div", "rival", this.stage.node);
    this.stage.well.append(this.#name);
    app.useStyles(styles);
    app.stage.node.after(this.#node);
    app.arena.classList.add("paired");
    this.#observer.observe(app.root);
  }

  get #hasRoom() {
    const { clientWidth, clientHeight } = this.#app.root;
    return (
      this.#alwaysEqual ||
      (clientWidth >= EQUAL_FROM_PX &&
        clientWidth > clientHeight &&
        // On a low screen, a viewer's controls take the room.
        (clientHeight > LOW_PX || !this.#app.arena.matches(".viewing")) &&
        this.#app.arena.querySelector(".pads button") === null)
    );
  }

  /**
   * @param {import("../engine/index.js").Game} game
   * @param {string} name
   * @param {import("../play/modes.js").FigureName[]} figures
   * @param {Required<Omit<import("../view/stats.js").Stat, "minor" | "tenths">>} [wins] a figure that bears the name, and shows however small the board
   */
  show(game, name, figures, wins) {
    const { engine, settings, appearance, arena } = this.#app;
    const read = () => engine.readFrame(game, this.#frame);
    this.#redress = () => this.show(game, name, figures, wins);
    this.#isWide = this.#hasRoom;
    arena.classList.toggle("equal", this.#isWide);
    fill(
      this.#name,
      !(wins && this.#isWide) && name,
      wins && !this.#isWide && h("strong", {}, wins.format(wins.read(read()))),
    );
    const scene = sceneOf(figures, read(), settings.values, appearance);
    if (wins) scene.stats.unshift(wins);
    this.stage.show({ ...scene, bare: !this.#isWide, effects: scene.effects && this.#isWide }, read);
    this.stage.node.setAttribute("aria-label", name);
  }

  #react = (/** @type {import("../engine/types.js").GameEvent} */ event) => this.stage.react(event);

  /** @param {import("../engine/index.js").Game} game */
  draw(game) {
    const { engine } = this.#app;
    engine.drainEvents(game, this.#react);
    this.stage.draw(engine.readFrame(game, this.#frame));
  }

  dispose() {
    this.#redress = undefined;
    this.#observer.disconnect();
    this.stage.dispose();
    this.#node.remove();
    this.#app.arena.classList.remove("paired", "equal");
  }
}
