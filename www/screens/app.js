import { addStyles, h, listen } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { formatCount, translator } from "../base/text.js";
import { Pads } from "../controls/gamepad.js";
import { keyLabel } from "../controls/key-labels.js";
import * as engine from "../engine/index.js";
import { optionsOf } from "../play/modes.js";
import { Play } from "../play/play.js";
import { SavedGame } from "../store/saved-game.js";
import { Settings } from "../store/settings.js";
import { Store } from "../store/storage.js";
import { Sound } from "../view/sound.js";
import { Stage } from "../view/stage.js";
import { Appearance } from "./appearance.js";
import { Controls } from "./controls.js";
import { failure } from "./failure.js";
import { lesson } from "./lesson.js";
import { COUNTDOWN_MS, Match } from "./match.js";
import { Notices } from "./notices.js";
import { ScreenStack } from "./stack.js";
import { TEXT } from "./text.js";
import { title } from "./title.js";
import { button } from "./widgets.js";

/** @typedef {import("../play/modes.js").Mode} Mode */

/**
 * @typedef {object} Config what the element's attributes ask for
 * @property {Mode} [mode]
 * @property {import("../engine/types.js").Options} options
 * @property {string | null} lang
 * @property {"dark" | "light"} [theme]
 * @property {boolean} standalone the element is the whole page
 * @property {Error} [error]
 */

/**
 * @template [Argument=undefined]
 * @typedef {{ default: (app: App, argument: Argument) => import("./stack.js").Builder, styles?: string }} LazyScreen
 */

/** Everything inside one element: its settings, its screens and its game. */
export class App {
  /** Handed to the parts that load on demand, which must share this wasm module. */
  engine = engine;
  Play = Play;
  Stage = Stage;

  isLoaded = false;
  /** @type {Match | undefined} */
  match;
  stage = new Stage();
  arena = h("div", "arena", this.stage.node);
  #notices = new Notices();
  root = h("div", { class: "root", tabindex: -1 }, this.arena);
  screens = new ScreenStack(this.root, this.arena);
  #pauseButton = button(icon("pause"), () => this.match?.play.pause(), { class: "icon pause", tabindex: -1 });
  #life = new AbortController();
  /** @type {engine.Records | undefined} */
  #records;
  /** @type {Set<string>} */
  #styles = new Set();
  /** @type {Set<string>} */
  #reported = new Set();
  /** @type {Mode | undefined} */
  #chosenMode;

  /** @param {HTMLElement} host @param {Config} config */
  constructor(host, config) {
    this.host = host;
    this.config = config;
    // Reported late, since the message needs the settings that are being read.
    this.store = new Store((problem) => queueMicrotask(() => this.reportStorage(problem)));
    this.settings = new Settings(this.store, () => this.dress());
    this.root.append(this.screens.node, this.#notices.node);
    this.stage.tools.append(this.#pauseButton);

    const { signal } = this.#life;
    const pause = () => this.match?.play.pause();
    this.savedGame = config.standalone ? new SavedGame(this.store) : undefined;
    this.appearance = new Appearance(this, signal);
    this.sound = new Sound(this.settings);
    this.controls = new Controls(this, signal);
    this.pads = new Pads({
      signal,
      bindings: () => this.settings.values.modernPad,
      isActive: () => this.screens.focused !== null,
      onMenu: (command) => this.screens.handlePad(command),
      onUnplug: pause,
    });
    listen(host, "keydown", signal, (event) => this.screens.handleKey(event));
    listen(host, "focusout", signal, pause);
    listen(window, "blur", signal, pause);
    listen(document, "visibilitychange", signal, () => document.hidden && pause());
    listen(window, "pagehide", signal, () => {
      pause();
      this.match?.save();
    });
    listen(host, "focusin", signal, () => this.pads.wake());
    for (const type of /** @type {const} */ (["keydown", "pointerup", "click"])) {
      listen(host, type, signal, () => this.match && this.sound.wake());
    }
    this.configure(config);
  }

  /** @param {Config} config */
  configure(config) {
    this.config = config;
    this.#chosenMode = config.mode;
    this.#endMatch();
    this.showTitle();
  }

  get mode() {
    return this.#chosenMode ?? this.settings.values.mode;
  }

  get language() {
    return this.appearance.language;
  }

  get t() {
    return translator(TEXT, this.language);
  }

  get keys() {
    return this.settings.values[this.mode === "classic" ? "classicKeys" : "modernKeys"];
  }

  get records() {
    return (this.#records ??= new engine.Records());
  }

  /** @param {import("../store/settings.js").Command} command @returns {string | undefined} its first key's name */
  keyFor(command) {
    const code = this.keys[command]?.[0];
    return code === "Space" ? this.t("space") : code && keyLabel(code, this.settings.values.keyLabels);
  }

  /** Fetches the engine, and says on screen if that fails. */
  async load() {
    try {
      await engine.init();
    } catch (error) {
      this.#fail(error);
      return;
    }
    if (this.isLoaded || this.#life.signal.aborted) return;
    this.isLoaded = true;
    if (this.root.dataset.phase === "failed") this.showTitle();
    const saved = this.savedGame?.open(engine.resumeGame);
    if (saved) this.match = new Match(this, saved.game);
    if (saved && !saved.parked && (this.config.mode ?? this.match?.mode) === this.match?.mode)
      this.returnToMatch();
    else this.screens.refresh();
  }

  /** Goes back to a game that was left unfinished. */
  returnToMatch() {
    this.#chosenMode = this.match?.mode;
    this.dress();
    this.match?.showPause();
  }

  /** @param {unknown} error */
  #fail(error) {
    this.setPhase("failed");
    this.screens.show(() => failure(this, error));
  }

  /** @param {"title" | "playing" | "paused" | "over" | "failed"} phase */
  setPhase(phase) {
    this.root.dataset.phase = phase;
    this.sound.setPlaying(phase === "playing");
  }

  /** Applies the settings to what is on show. */
  dress() {
    this.root.dataset.theme = this.mode === "classic" ? "console" : this.appearance.theme;
    this.sound.applySettings();
    this.root.lang = this.language;
    this.#pauseButton.setAttribute("aria-label", this.t("pause"));
    this.match?.dress();
  }

  showTitle() {
    this.match?.play.pause();
    this.dress();
    if (this.config.error) return this.#fail(this.config.error);
    this.setPhase("title");
    this.screens.show(() => title(this));
    this.match?.save();
  }

  /** @param {Mode} mode */
  chooseMode(mode) {
    this.#chosenMode = mode;
    this.settings.change({ mode });
    this.showTitle();
  }

  get #options() {
    return { ...optionsOf(this.mode, this.settings.values), ...this.config.options };
  }

  /** What Play does: the first time by touch, a short lesson comes first. */
  launch() {
    const { taught } = this.settings.values;
    const rules = this.mode === "classic" ? "classic" : "modern";
    if (!this.controls.isTouch || taught[rules]) return void this.begin();
    const done = () => {
      this.settings.change({ taught: { ...taught, [rules]: true } });
      this.begin();
    };
    this.screens.push(() => lesson(this, done));
  }

  /** Starts a new game. @param {number} countdown @returns {Promise<unknown>} what went wrong, if anything did */
  async begin(countdown = COUNTDOWN_MS) {
    try {
      if (this.config.error) throw this.config.error;
      if (!this.isLoaded) await engine.init();
      if (this.#life.signal.aborted) return new Error("The element was removed before its game began.");
      this.isLoaded = true;
      const game = new engine.Game(this.#options);
      this.#endMatch();
      this.match = new Match(this, game);
      this.dress();
      this.match.resume(countdown);
    } catch (error) {
      this.#fail(error);
      return error;
    }
  }

  #endMatch() {
    this.match?.dispose();
    this.match = undefined;
  }

  /**
   * Opens a screen that loads on demand.
   * @template Argument
   * @param {Promise<LazyScreen<Argument>>} loading
   * @param {Argument} [argument]
   */
  async open(loading, argument) {
    const from = this.screens.current;
    const screen = await loading.catch(() => this.notify(this.t("cannotOpen")));
    // The player may have moved on while it loaded.
    if (!screen || from !== this.screens.current) return;
    if (screen.styles) this.useStyles(screen.styles);
    this.screens.push(screen.default(this, /** @type {Argument} */ (argument)));
  }

  /** @param {string} css */
  useStyles(css) {
    if (!this.#styles.has(css)) addStyles(/** @type {ShadowRoot} */ (this.host.shadowRoot), css);
    this.#styles.add(css);
  }

  describeBest() {
    if (!this.isLoaded || this.mode === "practice") return "";
    const best = this.records.best(optionsOf(this.mode, this.settings.values));
    this.reportStorage(this.records.problem);
    return best ? this.describeRecord(this.mode, best) : this.t("noBest");
  }

  /** @param {Mode} _mode @param {import("../engine/types.js").RecordEntry} record */
  describeRecord(_mode, record) {
    return this.t("best", formatCount(record.score));
  }

  /** @param {string} type @param {object} detail */
  emit(type, detail) {
    // Sent once the frame is done, since a listener may remove or restart the element.
    queueMicrotask(() =>
      this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    );
  }

  /** @param {string} text */
  notify(text) {
    this.#notices.show(text);
  }

  /** For screen readers alone. @param {string} text */
  announce(text) {
    this.#notices.announce(text);
  }

  /** Says each kind of problem once. @param {import("../store/storage.js").StorageProblem | null} problem */
  reportStorage(problem) {
    if (!problem || this.#reported.has(problem)) return;
    this.#reported.add(problem);
    this.notify(this.t(problem));
  }

  dispose() {
    this.#life.abort();
    this.#endMatch();
    this.screens.show();
    this.stage.dispose();
    this.sound.dispose();
    this.#notices.dispose();
    this.#records?.free();
    this.root.remove();
  }
}
