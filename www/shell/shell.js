import { fill, focusedNear, h, listen } from "../base/dom.js";
import { Listeners, later, onAbort, within } from "../base/lifetime.js";
import { keepStyled } from "../base/styles.js";
import { Devices } from "../controls/devices.js";
import { isShortcut } from "../controls/keyboard.js";
import { Records } from "../engine/index.js";
import { downloaded } from "../engine/module.js";
import { RULE_SETS, bindingsOf } from "../play/rule-sets.js";
import { Database } from "../store/database.js";
import { SAVED_GAMES, SavedGames } from "../store/saved-games.js";
import { Settings } from "../store/settings.js";
import { Store } from "../store/store.js";
import { takeFocus } from "../ui/focus.js";
import { Gate } from "../ui/gate.js";
import { Notices } from "../ui/notices.js";
import { Screen } from "../ui/screen.js";
import { wordsOf } from "../ui/text.js";
import { Look } from "../view/look.js";
import { Sound } from "../view/sound.js";
import { Router } from "./router.js";
import { failureCard, isFailure, loadingCard } from "./status.js";
import { database, openStorage } from "./storage.js";

/** @import { Context, Page } from "../ui/types.js" */
/** @import { Features } from "./features.js" */
/** @import { Route } from "./routes.js" */

/**
 * @typedef {object} Config what the element's attributes come to
 * @property {Page} page
 * @property {Look["asked"]} look
 * @property {Route[]} opening the screens to start with
 * @property {(games: SavedGames) => Route | undefined} [cutShort] the game to open over them, once the saves are known
 * @property {Error} [error]
 */

/** A shorter wait passes without a word. */
const PATIENCE_MS = 150;

/** Everything inside one element. It shows the router's top screen, and passes it the player's input. */
export class Shell {
  #slot = h("div", "slot");
  root = h("div", { class: "root", tabindex: -1 }, this.#slot);
  router;
  /** @type {Omit<Context, "navigate" | "games" | "page">} */
  services;
  /** Told when the look or the screen may have changed. @type {Listeners<[]>} */
  listeners = new Listeners();
  /** Tries to get past a failed download, in case a deploy was its cause. @type {() => Promise<unknown>} */
  renew = async () => {};
  #games;
  #config;
  /** @type {Config["cutShort"]} */
  #cutShort;
  #status;
  /** @type {AbortController | undefined} */
  #patience;
  /** The last game that a closed screen showed, which the page may still be reading. @type {import("../engine/index.js").Game | undefined} */
  #lastGame;
  #isAway = false;
  #signal;

  /** @param {HTMLElement} host @param {Config} config @param {Features} features @param {AbortSignal} signal */
  constructor(host, config, features, signal) {
    const notices = new Notices(signal);
    const report = (/** @type {Parameters<typeof import("./storage-text.js").reportStorage>[1]} */ problem) =>
      import("./storage-text.js").then(
        ({ reportStorage }) => reportStorage(this.services, problem),
        () => notices.show(wordsOf(this.services)("cannotSave")),
      );
    const store = new Store((problem) => report(problem === "full" ? "setting" : problem));
    const settings = new Settings(store, database, signal);
    // Of the elements in an article, only the one in use speaks.
    database.problems.add(
      signal,
      (problem) => (this.#config.page.standalone || focusedNear(this.root)) && report(problem),
    );
    if (config.page.standalone)
      database.connection.then((connection) => (connection ? undefined : report("blocked")));
    const services = (this.services = {
      store,
      database,
      documents: features.documents,
      panel: features.panel,
      settings,
      records: new Records(store, database),
      look: new Look(settings, signal, (error) =>
        error ? notices.show(wordsOf(services)("cannotOpen")) : this.#refresh(),
      ),
      sound: new Sound(settings),
      gate: new Gate(this.root, signal),
      devices: new Devices(host, settings, {
        signal,
        bindings: () => bindingsOf(RULE_SETS.modern, "pad", settings.values),
        isActive: () =>
          document.hasFocus() && Boolean(focusedNear(this.root)?.matches(":not(stackwell-game)")),
        onMenu: (command) => this.#front.onPad(command),
        onUnplug: () => this.pause(),
      }),
      notify: notices.show,
      announce: notices.announce,
      /** @type {Context["emit"]} */
      emit: (type, detail) => {
        if (type === "start") this.#keep(undefined);
        // Sent once the frame is done, since a listener may remove or restart the element.
        queueMicrotask(() => host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })));
      },
    });
    this.#signal = signal;
    this.#config = config;
    this.#games = new SavedGames(database);
    this.router = new Router({
      has: features.has,
      open: async ({ name, params }, navigate, life) => {
        if (this.#config.error) throw this.#config.error;
        await openStorage(features, name === "title");
        life.throwIfAborted();
        const cutShort = this.#cutShort?.(this.#games);
        this.#cutShort = undefined;
        if (cutShort && name === "title") navigate.go(cutShort.name, cutShort.params);
        const context = this.#contextFor(navigate);
        const open = await features.load(name, context, params);
        life.throwIfAborted();
        return open(context, params, life);
      },
      show: (top) => this.#show(top),
      onClose: ({ game }) => game && this.#keep(game),
    });
    this.#status = new Screen(
      { ...services, navigate: { update() {}, back: () => this.router.back() } },
      signal,
    );
    this.root.append(this.#status.node, notices.node);

    const shadow = /** @type {ShadowRoot} */ (host.shadowRoot);
    keepStyled(shadow, signal);
    shadow.append(this.root);
    store.follow(window, signal);
    settings.listeners.add(signal, (isFromElsewhere) => (isFromElsewhere ? this.#refresh() : this.#dress()));
    this.router.listeners.add(signal, () => this.#dress());
    this.#watchPlayer(host);
    onAbort(signal, () => {
      this.router.reset([]);
      this.#keep(undefined);
      services.sound.dispose();
      services.records.free();
      this.root.remove();
    });
  }

  /** Starts afresh from the attributes. @param {Config} config @param {(usual: Route[]) => Route[]} [amend] @param {SavedGames["entries"]} [games] to carry on with */
  configure(config, amend = (usual) => usual, games = []) {
    this.router.reset([]);
    this.#keep(undefined);
    this.#config = config;
    this.services.look.asked = config.look;
    // One article must not show the game that a reader left in another.
    const keeper = config.page.standalone ? database : new Database(false);
    this.#games = new SavedGames(keeper);
    if (keeper !== database) for (const entry of games) keeper.put(SAVED_GAMES, ...entry);
    const routes = amend(config.opening);
    this.#cutShort = routes === config.opening ? config.cutShort : undefined;
    this.router.reset(routes);
  }

  /** Changes the language or theme, and keeps what is in progress. @param {Config} config */
  restyle(config) {
    if (config.error || this.#config.error) return this.configure(config);
    this.services.look.asked = config.look;
    this.#refresh();
  }

  /** @param {Context["navigate"]} navigate @returns {Context} */
  #contextFor(navigate) {
    return Object.freeze({ ...this.services, games: this.#games, page: this.#config.page, navigate });
  }

  /** What takes the input. @returns {import("../ui/types.js").View} */
  get #front() {
    return this.router.top?.view ?? this.#status;
  }

  /** @param {import("./router.js").Entry} top */
  #show({ view, error, navigate }) {
    const context = this.#contextFor(navigate);
    if (focusedNear(this.root)) takeFocus(this.root);
    // While the next screen loads, the last stays in sight.
    if (view || error) fill(this.#slot, view?.node);
    this.#slot.inert = !view;
    this.#patience?.abort();
    this.#dress();
    const retry = () => this.router.retry();
    const startPlain = () =>
      this.configure({
        page: { ...context.page, mode: undefined, rules: undefined, fumen: undefined, options: {} },
        look: {},
        opening: [{ name: "title", params: {} }],
      });
    const ways = { retry, startPlain };
    const life = (this.#patience = within(this.#signal));
    const tell = (/** @type {import("../ui/screen.js").Builder} */ card) => {
      if (!life.signal.aborted) this.#status.show(card);
      life.abort();
    };
    this.#status.show();
    if (!view) later(life.signal, PATIENCE_MS, () => this.#status.show(() => loadingCard(context)));
    const explainFailure = (/** @type {unknown} */ failure) =>
      this.renew().finally(() => tell(() => failureCard(context, failure, ways)));
    if (isFailure(error)) explainFailure(error);
    else if (error) {
      downloaded("the explanation", import("./refusal.js")).then(
        ({ refusalCard }) => tell(() => refusalCard(context, error, ways)),
        explainFailure,
      );
    }
    // A game whose player left while it loaded waits for them.
    if (view && this.#isAway) queueMicrotask(() => this.#front.onAway?.());
  }

  #refresh() {
    this.#dress();
    this.#front.refresh();
  }

  #dress() {
    const { look, sound } = this.services;
    const { view, error } = this.router.top ?? {};
    const { dataset } = this.root;
    const phase = error ? "failed" : (view?.phase ?? (dataset.phase === "paused" ? "paused" : "loading"));
    const theme = view || error || !dataset.theme ? (view?.rules?.look ?? look.theme) : dataset.theme;
    if (dataset.phase !== phase) dataset.phase = phase;
    if (dataset.theme !== theme) dataset.theme = theme;
    if (view && dataset.rules !== (view.rules?.name ?? "")) dataset.rules = view.rules?.name ?? "";
    if (this.root.lang !== look.language) this.root.lang = look.language;
    sound.setPlaying(phase === "playing");
    this.listeners.tell();
  }

  /** Keys come from the element alone; from the page, only news that the player has gone. @param {HTMLElement} host */
  #watchPlayer(host) {
    const signal = this.#signal;
    const leave = () => this.leave();
    listen(host, "focusout", signal, leave);
    listen(window, "blur", signal, leave);
    listen(window, "pagehide", signal, leave);
    listen(document, "visibilitychange", signal, () => document.hidden && leave());
    // Safari gives a button no focus when it is pressed.
    this.root.addEventListener(
      "click",
      () => focusedNear(this.root) || this.root.focus({ preventScroll: true }),
      {
        capture: true,
      },
    );
    for (const type of ["keydown", "click", "focusin"]) {
      host.addEventListener(type, () => (this.#isAway = false), { signal, capture: true });
    }
    listen(host, "keydown", signal, (event) => {
      // A game takes every key, in order. A menu takes none that was pressed before it appeared.
      const isStale = this.root.dataset.phase !== "playing" && this.services.gate.ageOf(event) < 0;
      if (isStale && event.code !== "Tab" && !isShortcut(event)) event.preventDefault();
      else if (this.#front !== this.#status || this.#status.menu) this.#front.onKey(event);
      else if (event.code === "Escape" && !event.repeat) this.router.back();
    });
    const { sound } = this.services;
    for (const type of /** @type {const} */ (["keydown", "pointerup", "click"])) {
      listen(host, type, signal, () => sound.isAwake || (this.game && sound.wake()));
    }
  }

  /** @param {import("../engine/index.js").Game | undefined} game */
  #keep(game) {
    this.#lastGame?.free();
    this.#lastGame = game;
  }

  get game() {
    return this.router.views.find(({ game }) => game)?.game ?? this.#lastGame;
  }

  /** In an article, these are in memory alone. */
  get savedGames() {
    return this.#games.entries;
  }

  /** The player's attention has gone elsewhere. */
  leave() {
    this.#isAway = true;
    this.services.devices.forgetKeys();
    this.#front.onAway?.();
  }

  /** Goes back to the nearest screen that can start a game, and starts it. */
  async start() {
    const { router } = this;
    this.root.focus({ preventScroll: true });
    this.#isAway = false;
    if (router.top.error) router.retry();
    const settled = async () => {
      await router.settled();
      if (!router.top) throw new Error("The element was removed before its game began.");
      if (router.top.error) throw router.top.error;
      return router.top.view;
    };
    while (!(await settled())?.start) router.backTo(router.depth - 1);
    router.top.view?.start?.();
    await settled();
  }

  pause() {
    this.#front.pause?.();
  }

  focus() {
    this.root.focus({ preventScroll: true });
    this.#front.focus();
  }
}
