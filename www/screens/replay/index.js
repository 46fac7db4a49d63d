import { h, listen, setText } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { formatTime, translator } from "../../base/text.js";
import { isShortcut } from "../../controls/keyboard.js";
import { figuresOf, modeOf, sceneOf } from "../../play/modes.js";
import { pageOf } from "../../view/still.js";
import { Panel } from "../panel/index.js";
import { describeResult } from "../result-text.js";
import { Rival } from "../rival.js";
import { button, card, primary } from "../widgets.js";
import { setAside } from "./aside.js";
import { playFromHere } from "./from-here.js";
import { Playback } from "./playback.js";
import { race } from "./race.js";
import styles from "./replay.css";
import { REPLAY_TEXT } from "./text.js";

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
/** In the order of their bits in `keysHeld`. */
const ACTIONS = /** @type {const} */ (["left", "right", "softDrop", "hardDrop", "cw", "ccw", "flip", "hold"]);
/** @type {Record<string, string | undefined>} */
const KEYS = { Space: "main", KeyP: "main", ArrowLeft: "previous", ArrowRight: "following", Escape: "back" };

/** Opens the viewer over what is on show. @param {import("../app.js").App} app @param {string} text @param {number} [time] */
export function watch(app, text, time) {
  const viewer = new Viewer(app, text, { time });
  setAside(app);
  app.enter(viewer);
}

/** The replay viewer. */
export class Viewer {
  #app;
  #life = new AbortController();
  #playback;
  #frame;
  /** @type {Panel | undefined} */
  #panel;
  /** @type {Rival | undefined} */
  #rival;
  #lamps = ACTIONS.map((action) => h("span", { "data-key": action }, icon(action)));
  #clock = h("span");
  #scrubber = h("input", {
    type: "range",
    min: 0,
    value: 0,
    oninput: () => this.#playback.seek(this.#scrubber.valueAsNumber),
  });
  #shown = { keys: NaN, tenths: NaN };
  #opening;

  /**
   * @param {import("../app.js").App} app
   * @param {string} text a replay, or two joined by ~
   * @param {{ time?: number, isLinked?: boolean }} [opening] where to open, and whether the page or a link asked for it
   */
  constructor(app, text, opening = {}) {
    this.#app = app;
    this.#opening = opening;
    this.#frame = app.engine.createFrame();
    this.#playback = new Playback(app.engine, text.replace(/^[^]*replay=/i, "").split("~", 2), () =>
      this.#draw(),
    );
    this.game = this.#playback.games[0];
    this.mode = modeOf(this.#playback.timeline.result);
  }

  get #t() {
    return translator(REPLAY_TEXT, this.#app.language);
  }

  get #text() {
    return this.#playback.games.map((game) => game.replay()).join("~");
  }

  open() {
    const app = this.#app;
    app.useStyles(styles);
    app.arena.classList.add("viewing");
    this.#scrubber.max = String(this.#playback.end);
    this.#panel = new Panel(app, ["back", "previous", "main", "following", "speed", "more"]);
    this.#panel.bottom.prepend(
      h("div", "held-keys", ...this.#lamps),
      h("div", "scrubber", this.#clock, this.#scrubber),
    );
    if (this.#playback.games[1]) this.#rival = new Rival(app);
    listen(app.host, "keydown", this.#life.signal, (event) => this.#onKey(event));
    app.setPhase("still");
    app.screens.show();
    app.dress();
    const { time, isLinked } = this.#opening;
    this.#playback.seek(time ?? 0);
    if (isLinked && app.config.standalone) this.#showMenu(true);
    else if (!isLinked && time === undefined) this.start();
  }

  start() {
    this.#app.screens.show();
    this.#app.screens.focus();
    this.#app.sound.wake();
    this.#playback.play();
    this.#showPanel();
  }

  pause() {
    this.#playback.pause();
    this.#showPanel();
  }

  /** @param {string} command */
  onPad(command) {
    this.#panel?.press(
      { accept: "main", start: "more", left: "previous", right: "following", up: "speed" }[command] ??
        command,
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { screens } = this.#app;
    const name = KEYS[event.code];
    if (!name || screens.current || event.defaultPrevented || isShortcut(event)) return;
    if (event.code === "Space" && screens.focused?.matches("button")) return;
    if (this.#panel?.press(name)) event.preventDefault();
  }

  #read = () => this.#app.engine.readFrame(this.game, this.#frame);

  dress() {
    const { stage, settings, appearance, controls, t } = this.#app;
    const figures = figuresOf(this.mode, false);
    controls.dress();
    this.#rival?.show(this.#playback.games[1], t("rival"), figures);
    stage.show(sceneOf(figures, this.#read(), settings.values, appearance), this.#read);
    this.#scrubber.setAttribute("aria-label", this.#t("position"));
    this.#showPanel();
  }

  #react = (/** @type {import("../../engine/types.js").GameEvent} */ event) => {
    this.#app.stage.react(event);
    if (this.#playback.speed <= 2) this.#app.sound.handle(event);
  };

  #draw() {
    const { games, time, end } = this.#playback;
    this.#app.engine.drainEvents(this.game, this.#react);
    this.#rival?.draw(games[1]);
    const frame = this.#read();
    const keys = frame.keysHeld;
    this.#app.stage.draw(frame);
    if (keys !== this.#shown.keys)
      this.#lamps.forEach((lamp, bit) => lamp.classList.toggle("down", Boolean(keys & (1 << bit))));
    const tenths = Math.floor(time / 100);
    if (tenths !== this.#shown.tenths || !this.#playback.isPlaying) {
      this.#scrubber.value = String(time);
      this.#scrubber.setAttribute("aria-valuetext", formatTime(time, 1));
      setText(this.#clock, `${formatTime(time, 1)} / ${formatTime(end, 1)}`);
    }
    Object.assign(this.#shown, { keys, tenths });
    if (time >= end) this.#showPanel();
  }

  get #summary() {
    return `${this.#app.t(this.mode)} · ${describeResult(this.#app, this.mode, this.#playback.timeline.result)}`;
  }

  #showPanel() {
    const app = this.#app;
    const t = this.#t;
    const playback = this.#playback;
    const step = (/** @type {1 | -1} */ way) => () => {
      this.pause();
      playback.step(way);
    };
    const faster = () => {
      playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
      this.#showPanel();
    };
    this.#panel?.show(
      { heading: this.#summary, comment: "", note: "", playing: false },
      {
        back: (app.config.standalone || !app.config.replay) && {
          label: app.t(app.aside ? "back" : "menu"),
          picture: "left",
          action: () => (app.aside ? app.aside.restore() : app.showTitle()),
        },
        previous: { label: t("previous"), picture: "again", action: step(-1) },
        main: playback.isPlaying
          ? { label: app.t("pause"), picture: "pause", action: () => this.pause() }
          : { label: t("play"), picture: "play", action: () => this.start() },
        following: { label: t("following"), picture: "onward", action: step(1) },
        speed: { label: t("speed", playback.speed), short: `${playback.speed}×`, action: faster },
        more: { label: t("more"), action: () => this.#showMenu(false) },
      },
    );
  }

  /** @param {boolean} isWelcome whether a link has just been opened */
  #showMenu(isWelcome) {
    const app = this.#app;
    const text = this.#text;
    const { time, timeline, games } = this.#playback;
    const back = () => app.screens.show();
    const canRace = games.length === 1 && timeline.result.mode !== "practice";
    const canBranch = !isWelcome && this.mode !== "classic" && !this.#read().over;
    const share = async () => ({ replay: text, state: timeline.result, fumen: await this.#fumen() });
    this.pause();
    app.screens.show(() => {
      const t = this.#t;
      const choices = [
        primary(t("watch"), () => this.start()),
        canRace && button(t("race"), () => app.enter(race(app, text))),
        this.mode !== "classic" &&
          button(app.t("review"), () => app.open(import("../coach/index.js"), this.game.replay())),
        canBranch && button(t("fromHere"), () => playFromHere(app, this.game, () => app.watch(text, time))),
        !isWelcome && button(t("share"), async () => app.open(import("../share.js"), await share())),
        !isWelcome && button(app.t("back"), back),
      ];
      return {
        node: card(this.#summary, canRace && h("p", "about", t("raceAbout")), h("div", "menu", ...choices)),
        back,
      };
    });
  }

  /** The position, with its pieces as a quiz. Without a connection, the link can still be shared. */
  async #fumen() {
    const { hold, current, next } = this.game.state();
    const page = { ...pageOf(this.#read()), comment: `#Q=[${hold ?? ""}](${current ?? ""})${next}` };
    return import("../../engine/fumen.js")
      .then(({ encodeFumen }) => encodeFumen([page]))
      .catch(() => undefined);
  }

  dispose() {
    this.#life.abort();
    this.#panel?.remove();
    this.#rival?.dispose();
    this.#app.arena.classList.remove("viewing");
    this.#app.stage.release();
    this.#playback.dispose();
  }
}
