import { addStyles, h } from "../base/dom.js";
import { translator } from "../base/text.js";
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
import { Expander } from "./expand.js";
import { explain } from "./failure.js";
import { lesson } from "./lesson.js";
import { Loader, loaded } from "./loader.js";
import { COUNTDOWN_MS, Match } from "./match.js";
import { Notices } from "./notices.js";
import { ScreenStack } from "./stack.js";
import { TEXT } from "./text.js";
import { title } from "./title.js";
import { showTools } from "./tools.js";
import { watchPlayer } from "./watch.js";

/** @import { Mode } from "../play/modes.js" */
/** @import { Activity, Config, LazyScreen, Phase } from "./types.js" */

/** Everything inside one element: its settings, its screens and its game. */
export class App {
  /** Handed to the parts that load on demand, which must share this wasm module. */
  engine = engine;
  Play = Play;
  Stage = Stage;

  /** @type {Match | undefined} */
  match;
  /** @type {Activity | undefined} */
  activity;
  /** What a replay was opened from. @type {{ restore: () => void, dispose: () => void } | undefined} */
  aside;
  stage = new Stage();
  arena = h("div", "arena", this.stage.node);
  #notices = new Notices();
  root = h("div", { class: "root", tabindex: -1 }, this.arena);
  screens = new ScreenStack(this.root, this.arena);
  #life = new AbortController();
  /** @type {engine.Records | undefined} */
  #records;
  /** @type {Set<string>} */
  #styles = new Set();
  /** @type {Set<string>} */
  #reported = new Set();
  /** @type {Mode | undefined} */
  #chosenMode;
  #expander;
  #loader = new Loader(this, this.#life.signal);

  /** @param {HTMLElement} host @param {Config} config */
  constructor(host, config) {
    this.host = host;
    this.config = config;
    // Reported late, since the message needs the settings that are being read.
    this.store = new Store((problem) => queueMicrotask(() => this.reportStorage(problem)));
    this.settings = new Settings(this.store, () => this.dress());

    const { signal } = this.#life;
    this.savedGame = config.standalone ? new SavedGame(this.store) : undefined;
    this.appearance = new Appearance(this, signal);
    this.sound = new Sound(this.settings);
    this.controls = new Controls(this, signal);
    this.pads = new Pads({
      signal,
      bindings: () => this.settings.values.modernPad,
      isActive: () => this.screens.focused?.matches(":not(stackwell-game)") ?? false,
      onMenu: (command) =>
        this.screens.current ? this.screens.handlePad(command) : this.activity?.onPad?.(command),
      onUnplug: () => this.pause(),
    });
    this.#expander = new Expander(this, signal);
    this.root.append(this.screens.node, this.#expander.node, this.#notices.node);
    host.shadowRoot?.append(this.root);
    watchPlayer(this, signal);
    this.configure(config);
  }

  /** Starts afresh from new attributes. @param {Config} config @param {boolean} [lookOnly] keeps what is in progress */
  configure(config, lookOnly) {
    if (lookOnly && !config.error && !this.#loader.error) {
      Object.assign(this.config, { lang: config.lang, theme: config.theme });
      this.dress();
      return this.screens.refresh();
    }
    this.config = config;
    this.#chosenMode = config.isDiagram ? "practice" : config.mode;
    this.#clearAll();
    this.dress();
    this.setPhase("title");
    this.screens.show(config.isDiagram || config.replay ? undefined : () => title(this));
    this.#loader.start();
  }

  /** @returns {boolean | undefined} whether the saved game had been left for the menu */
  restoreMatch() {
    const saved = this.savedGame?.open(engine.resumeGame);
    if (saved) this.match = new Match(this, saved.game);
    return saved?.parked;
  }

  get isLoaded() {
    return this.#loader.hasEngine;
  }

  get isExpanded() {
    return this.#expander.isExpanded;
  }

  get mode() {
    return this.activity?.mode ?? this.#chosenMode ?? this.settings.values.mode;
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

  /** Goes back to a game that was left unfinished. */
  returnToMatch() {
    this.#chosenMode = this.match?.mode;
    this.dress();
    this.match?.showPause();
  }

  get phase() {
    return /** @type {Phase} */ (this.root.dataset.phase);
  }

  /** @param {Phase} phase */
  setPhase(phase) {
    this.root.dataset.phase = phase;
    this.sound.setPlaying(phase === "playing");
  }

  /** Applies the settings to what is on show. */
  dress() {
    this.root.dataset.theme = this.mode === "classic" ? "console" : this.appearance.theme;
    this.sound.applySettings();
    this.root.lang = this.language;
    showTools(this);
    this.#expander.dress();
    if (this.activity?.dress) this.activity.dress();
    else this.match?.dress();
  }

  showTitle() {
    if (this.activity) {
      this.#clearAll();
      this.restoreMatch();
    }
    this.dress();
    this.setPhase("title");
    this.screens.show(() => title(this));
    this.match?.save();
  }

  /** What the way out of a paused or finished game does. */
  leave() {
    if (this.activity?.leave) this.activity.leave();
    else this.showTitle();
  }

  pause() {
    this.match?.play.pause();
    this.activity?.pause?.();
  }

  /** Opens the viewer, or says why it cannot. @param {string} replay @param {number} [time] */
  async watch(replay, time) {
    try {
      const { watch } = await loaded(import("./replay/index.js"));
      if (!this.#life.signal.aborted) watch(this, replay, time);
    } catch (error) {
      this.notify(explain(this, error));
    }
  }

  /** @param {Activity} activity */
  enter(activity) {
    this.clear();
    this.activity = activity;
    activity.open();
  }

  /** @param {Mode} mode */
  chooseMode(mode) {
    this.#chosenMode = mode;
    this.settings.change({ mode });
    this.showTitle();
  }

  get modeOptions() {
    return optionsOf(this.mode, this.settings.values);
  }

  newGame() {
    return this.activity?.newGame?.() ?? new engine.Game({ ...this.modeOptions, ...this.config.options });
  }

  /** What Play does: the first time by touch, a short lesson comes first. */
  async launch() {
    if (this.#loader.isBusy) {
      await this.#loader.finish();
      // A saved game that has come back meanwhile must not be lost.
      if (this.phase !== "title" || this.#life.signal.aborted) return;
    }
    const { taught } = this.settings.values;
    const rules = this.mode === "classic" ? "classic" : "modern";
    if (!this.controls.isTouch || taught[rules]) return void this.begin();
    const done = () => {
      this.settings.change({ taught: { ...taught, [rules]: true } });
      this.begin();
    };
    this.screens.push(() => lesson(this, done));
  }

  /** As `launch`, with no earlier board left behind the lesson. */
  launchAfresh() {
    this.setPhase("title");
    this.launch();
  }

  /** Starts a new game. @param {number} countdown @returns {Promise<unknown>} what went wrong, if anything did */
  async begin(countdown = COUNTDOWN_MS) {
    if (this.#loader.error) this.configure({ ...this.config });
    if (this.#loader.isBusy) await this.#loader.finish();
    if (this.#life.signal.aborted) return new Error("The element was removed before its game began.");
    if (this.#loader.error) return this.#loader.error;
    if (this.activity?.start) return this.activity.start(countdown);
    return this.mode === "versus" && !this.activity
      ? this.#beginVersus(countdown)
      : this.startMatch(countdown);
  }

  /** @param {number} countdown @returns {Promise<unknown>} what went wrong, if anything did */
  async #beginVersus(countdown) {
    try {
      const { Versus } = await loaded(import("./versus/index.js"));
      // The player may have moved on while it loaded.
      if (this.mode !== "versus" || this.#life.signal.aborted) return;
      if (!this.activity) this.enter(new Versus(this));
    } catch (error) {
      this.notify(this.t("cannotOpen"));
      return error;
    }
    return this.begin(countdown);
  }

  /** @param {number} countdown @returns {unknown} what went wrong, if anything did */
  startMatch(countdown) {
    try {
      const game = this.newGame();
      this.match?.dispose();
      this.match = new Match(this, game);
    } catch (error) {
      this.#loader.fail(error);
      return error;
    }
    this.dress();
    this.match.resume(countdown);
  }

  #clearAll() {
    this.clear();
    this.aside?.dispose();
    this.aside = undefined;
  }

  clear() {
    this.match?.dispose();
    this.activity?.dispose();
    this.match = this.activity = undefined;
  }

  /**
   * Opens a screen that loads on demand.
   * @template Argument
   * @param {Promise<LazyScreen<Argument>>} loading
   * @param {Argument} [argument]
   */
  async open(loading, argument) {
    const from = this.screens.top;
    const screen = await loading.catch(() => this.notify(this.t("cannotOpen")));
    if (this.#loader.isBusy) await this.#loader.finish();
    // The player may have moved on while it loaded.
    if (!screen || from !== this.screens.top) return;
    if (screen.styles) this.useStyles(screen.styles);
    this.screens.push(screen.default(this, /** @type {Argument} */ (argument)));
  }

  /** @param {string} css */
  useStyles(css) {
    if (!this.#styles.has(css)) addStyles(/** @type {ShadowRoot} */ (this.host.shadowRoot), css);
    this.#styles.add(css);
  }

  /** @param {string} type @param {object} detail */
  emit(type, detail) {
    // Sent once the frame is done, since a listener may remove or restart the element.
    queueMicrotask(() => this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })));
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
    this.#clearAll();
    this.screens.show();
    this.stage.dispose();
    this.sound.dispose();
    this.#notices.dispose();
    this.#records?.free();
    this.root.remove();
  }
}
