import { h } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { inLanguage } from "../../../base/text.js";
import { Game, init, isLoaded, measureOf } from "../../../engine/index.js";
import { loadRuleSets } from "../../../play/load.js";
import { MODES, optionsOf, rulesOf } from "../../../play/modes.js";
import { rulesFor } from "../../../engine/tables.js";
import { RULE_SETS } from "../../../play/rule-sets.js";
import { FIELDS } from "../../../store/settings.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { ask } from "../../../ui/question.js";
import { continueSaved, describeSaved, kindOf, nameSavedGames } from "../saves.js";
import { Screen } from "../../../ui/screen.js";
import { describeStanding, wordsOf } from "../../../ui/text.js";
import { button, labelled, link, primary, select, withKey } from "../../../ui/widgets.js";
import { logo } from "./logo.js";
import { TITLE_TEXT } from "./text.js";
import "./title.css";

/** @import { Mode, ModeInfo } from "../../../play/modes.js" */
/** @import { Context } from "../../../ui/types.js" */

/** @typedef {{ mode?: Mode, rules?: import("../../../play/rule-sets.js").Rules, isOpen?: boolean }} Chosen */

/** For the saved games that are not known by their mode. @type {Map<unknown, keyof typeof TITLE_TEXT>} */
const CONTINUE_WORDS = new Map([
  ["race", "continueRace"],
  ["puzzle", "continuePuzzle"],
  ["drill", "continueDrill"],
]);

/** @param {Mode} mode */
const screenOf = (mode) => MODES[mode].screen ?? "play";

/** @type {typeof import("./classic.js") | undefined} */
let classic;

/** The menu. It works before the engine has loaded. */
export class Title extends Screen {
  /** @type {import("../../../ui/types.js").Phase} */
  phase = "title";
  /** @type {Chosen} */
  #chosen;
  /** The ids of the games on offer. Another tab saves every second, which mostly changes nothing here. */
  #offered = "";
  /** Kept, so that its letters fall only once. */
  #logo = logo();

  /** @param {Context} context @param {{ chosen?: Chosen }} params @param {AbortSignal} signal */
  constructor(context, { chosen = {} }, signal) {
    super(context, signal, () => {
      this.rules = rulesOf(this.mode, this.#ruleName);
      if (!RULE_SETS[this.#ruleName])
        loadRuleSets().then(
          () => signal.aborted || this.refresh(),
          () => context.notify(this.t("cannotOpen")),
        );
      context.navigate.update();
      // Until it arrives, and if it never does, the usual menu can start that game too.
      if (this.rules.isApart && !classic)
        import("./classic.js").then(
          (module) => (classic = module) && this.refresh(),
          () => {},
        );
      return (this.rules.isApart && classic?.classicTitle(this)) || this.#menu();
    });
    this.context = context;
    this.t = wordsOf(context, TITLE_TEXT);
    this.#chosen = chosen;
    context.records.watch(signal, () => this.refresh());
    context.games.watch(signal, () => this.#followSaves());
    init()
      .then(() => signal.aborted || this.#onEngine())
      .catch(context.navigate.fail);
  }

  get mode() {
    const { page, settings } = this.context;
    const isOffered = !page.rules || rulesFor(settings.values.mode).includes(page.rules);
    return this.#chosen.mode ?? page.mode ?? (isOffered ? settings.values.mode : "marathon");
  }

  /** A page that names a mode means Modern, unless it says otherwise. */
  get #ruleName() {
    const { page, settings } = this.context;
    const wanted = this.#chosen.rules ?? page.rules ?? (page.mode ? "modern" : settings.values.rules);
    return rulesFor(this.mode).includes(wanted) ? wanted : "modern";
  }

  /** Modern goes without saying. */
  get #rulesParam() {
    return this.#ruleName !== "modern" || this.context.page.rules ? this.#ruleName : undefined;
  }

  get #options() {
    return optionsOf(this.mode, this.context.settings.values, RULE_SETS[this.#ruleName]?.name);
  }

  #onEngine() {
    const { context } = this;
    // Only the engine can check the attributes.
    new Game({ ...this.#options, rules: this.#ruleName, ...context.page.options }).free();
    nameSavedGames(context);
    this.refresh();
  }

  #followSaves() {
    const ids = String(this.context.games.list().map(({ id }) => id));
    if (ids !== this.#offered) this.refresh();
    this.#offered = ids;
  }

  /** @param {Chosen} changes */
  choose(changes) {
    this.#chosen = { ...this.#chosen, ...changes };
    const { isOpen, ...settings } = changes;
    if (!isOpen) this.context.settings.change(settings);
    this.context.navigate.update({ chosen: this.#chosen });
    this.refresh();
  }

  start(countdown = 0) {
    const { mode } = this;
    // Coming back, the player should find Continue under their finger.
    this.focus();
    this.context.navigate.go(screenOf(mode), {
      ...(!MODES[mode].screen && { mode }),
      rules: this.#rulesParam,
      countdown,
      isNew: true,
    });
  }

  /** What Play does. Each mode keeps one unfinished game, so a new one replaces it, if the player agrees. */
  #launch() {
    const { context, t, mode } = this;
    const saved = context.games
      .list()
      .find(
        ({ kind = mode, route }) =>
          kind === mode && !route.params.from && (route.params.rules ?? "modern") === this.#ruleName,
      );
    if (!saved) return this.start(COUNTDOWN_MS);
    const replace = () => {
      context.games.discard(saved.id);
      this.start(COUNTDOWN_MS);
    };
    ask(this, {
      title: t("replaceTitle", kindOf(context, saved)),
      about: isLoaded() && describeSaved(context, saved),
      keep: [t("keep"), () => continueSaved(context, saved)],
      lose: [t("lose"), replace],
      cancel: t("cancel"),
    });
  }

  /** Play and, before it, the way back into an unfinished game. @param {string} label @param {string} key */
  beginnings(label, key) {
    const { context, t } = this;
    const all = context.games.list();
    const saved = all.find(({ kind }) => kind === this.mode) ?? all[0];
    if (!saved)
      return [
        withKey(
          primary(label, () => this.#launch()),
          key,
        ),
      ];
    const words = CONTINUE_WORDS.get(saved.kind) ?? "continue";
    const onward = primary(t(words, kindOf(context, saved)), () => continueSaved(context, saved));
    const others = link(
      context,
      icon("list"),
      "unfinished",
      {},
      { class: "icon", "aria-label": t("unfinished"), title: t("unfinished") },
    );
    return [h("div", "onward", onward, others), button(label, () => this.#launch())];
  }

  get best() {
    const { context, t } = this;
    const options = this.#options;
    const measure = isLoaded() && RULE_SETS[this.#ruleName] && measureOf(options.mode ?? "");
    const best = measure && context.records.best(options);
    return !measure
      ? ""
      : best
        ? t("best", describeStanding(context, { measure, value: best[measure] }))
        : t("noBest");
  }

  /** A setting that shapes the mode's game. @param {NonNullable<ModeInfo["choices"]>[number] | "retroLevel"} name */
  #choice(name) {
    const { t } = this;
    const { settings } = this.context;
    const field = FIELDS[name];
    const isLevel = "max" in field;
    const values = isLevel
      ? Array.from({ length: field.max - field.min + 1 }, (_, index) => index + field.min)
      : [...field.values];
    const unit = name === "opponent" ? "botLevel" : name === "botSpeed" ? "perSecond" : "nLines";
    const node = select(
      values,
      (value) => (typeof value === "string" ? t(value) : isLevel ? String(value) : t(unit, value)),
      settings.values[name],
      (value) => {
        settings.change({ [name]: value });
        this.refresh();
      },
    );
    node.disabled = name === "botSpeed" && typeof settings.values.opponent === "string";
    const isLength = name === "marathonLines" || name === "sprintLines" || name === "digRows";
    return labelled(t(isLength ? "length" : name === "retroLevel" ? "startLevel" : name), node);
  }

  /** @returns {import("../../../ui/screen.js").Menu} */
  #menu() {
    const { context, t, mode } = this;
    const isShared = mode === "versus" && context.settings.values.opponent === "person";
    const { about, choices = MODES[mode].choices ?? [] } = rulesOf(mode, this.#ruleName);
    // A newcomer sees one game to play. Whoever has chosen another is no newcomer.
    const isOpen =
      this.#chosen.isOpen || this.#chosen.mode || mode !== "marathon" || this.#ruleName !== "modern";
    const modeButton = (/** @type {Mode} */ name) =>
      context.navigate.has(screenOf(name)) &&
      button(t(name), () => this.choose({ mode: name }), {
        "aria-pressed": name === mode,
        "data-mode": name,
        name,
      });
    const way = (
      /** @type {"learn" | "online" | "help" | "records" | "builder" | "settings"} */ name,
      params = {},
    ) => link(context, t(name), name, params, { name });
    const modes = isOpen
      ? /** @type {Mode[]} */ (Object.keys(MODES)).filter((name) => name !== "versus").map(modeButton)
      : [
          button(t("moreModes"), () => this.choose({ isOpen: true }), {
            "aria-expanded": false,
            name: "more",
          }),
        ];
    const rules = select(rulesFor(mode), t, this.#ruleName, (rules) => this.choose({ rules }));
    rules.setAttribute("aria-label", t("rules"));
    const node = h(
      "div",
      isOpen ? "screen title open" : "screen title",
      h("div", "brand", h("h1", {}, this.#logo), h("p", {}, t("tagline"))),
      h(
        "div",
        "chosen",
        h(
          "div",
          "heading",
          h("div", {}, h("h2", {}, t(mode)), h("p", "best", this.best)),
          isOpen && rules.length > 1 && rules,
        ),
        h("p", "about", about ? inLanguage(about, context.look.language) : t(`${mode}About`)),
        isOpen && h("div", "choices", ...choices.map((name) => this.#choice(name))),
        ...this.beginnings(t("play"), "Enter"),
      ),
      h("div", "ways", way("learn"), modeButton("versus"), way("online")),
      h("div", { class: "modes", role: "group", "aria-label": t("mode") }, ...modes),
      h(
        "div",
        "links",
        way("help", { rules: this.#rulesParam, players: isShared ? "2" : undefined }),
        way("records", { first: { mode } }),
        isOpen && context.page.standalone && way("builder"),
        way("settings"),
      ),
    );
    return { node };
  }
}

/** @type {import("../../../ui/types.js").Open} */
export const open = (context, params, signal) => new Title(context, params, signal);
