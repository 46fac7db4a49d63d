import { RELAY } from "build:facts";
import { fill, focusedNear, h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { Game, init, isLoaded, measureOf, rulesFor } from "../../../engine/index.js";
import { downloaded } from "../../../engine/module.js";
import { gamesTagged } from "../../../play/history.js";
import { COUNTDOWN_MS, MODES, optionsOf, rulesOf } from "../../../play/modes.js";
import { RULE_SETS } from "../../../play/rule-sets.js";
import { Screen } from "../../../ui/screen.js";
import { describeStanding, wordsOf } from "../../../ui/text.js";
import { button, link, primary, withKey } from "../../../ui/widgets.js";
import { logo } from "./logo.js";
import "./title.css";

/** @import { Mode } from "../../../play/modes.js" */
/** @import { Context } from "../../../ui/types.js" */

/** @typedef {{ mode?: Mode, rules?: import("../../../play/rule-sets.js").Rules, isOpen?: boolean }} Chosen */

const TITLE_TEXT = messages({
  tagline: ["Stack fast. Stack well.", "落得快，叠得稳。"],
  marathonAbout: ["Clear lines for score as the pieces fall faster.", "消行得分，方块越落越快。"],
  todayAbout: ["A few minutes of practice", "每天练几分钟"],
  moreModes: ["More modes and rules", "更多模式与规则"],
  oldGame: ["Retro, like the NES", "复古：红白机玩法"],
  versusWay: ["Vs computer", "人机对战"],
  importWay: ["TETR.IO files", "TETR.IO 回放"],
  onlineWay: ["With friends", "好友联机"],
});

/** Classic is one step further in, among Marathon's rules. */
const OFFERED = /** @type {const} */ ([
  "marathon",
  "retro",
  "sprint",
  "daily",
  "ultra",
  "dig",
  "survival",
  "practice",
]);

/** @param {Mode} mode */
const screenOf = (mode) => MODES[mode].screen ?? "play";

/** All that a newcomer's title does without. @type {typeof import("./full.js") | undefined} */
let full;

const loadFull = async () => (full ??= await downloaded("the menu", import("./full.js")));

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
  /** What waits today, in the language that it was asked in. */
  #today = h("small");

  /** @param {Context} context @param {{ chosen?: Chosen }} params @param {AbortSignal} signal */
  constructor(context, { chosen = {} }, signal) {
    super(context, signal, () => {
      this.rules = rulesOf(this.mode, this.ruleName);
      context.navigate.update();
      this.#loadMore();
      return (this.rules.isApart && full?.classicTitle(this)) || this.#menu();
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
    const isOffered = !this.isSingle && (!page.rules || rulesFor(settings.values.mode).includes(page.rules));
    return this.#chosen.mode ?? page.mode ?? (isOffered ? settings.values.mode : "marathon");
  }

  /** A page that names a mode means Modern, unless it says otherwise. */
  get ruleName() {
    const { page, settings } = this.context;
    const wanted = this.#chosen.rules ?? page.rules ?? (page.mode ? "modern" : settings.values.rules);
    return rulesFor(this.mode).includes(wanted) ? wanted : "modern";
  }

  /** A post that names a game gets that game alone. */
  get isSingle() {
    const { isHome, mode, rules } = this.context.page;
    return !isHome && Boolean(mode ?? rules);
  }

  /** A newcomer sees one game to play. Whoever has chosen another is no newcomer. */
  get #isOpen() {
    return (
      Boolean(this.#chosen.isOpen || this.#chosen.mode) ||
      this.mode !== "marathon" ||
      this.ruleName !== "modern"
    );
  }

  get needsMore() {
    return !full && (this.#isOpen || this.context.games.list().length > 0);
  }

  /** Until the rest arrives, and if it never does, the plain menu can start any game. */
  #loadMore() {
    if (this.needsMore)
      loadFull().then(
        () => this.refresh(),
        () => this.context.notify(this.t("cannotOpen")),
      );
  }

  /** Modern goes without saying. */
  get #rulesParam() {
    return this.ruleName !== "modern" || this.context.page.rules ? this.ruleName : undefined;
  }

  get #options() {
    return optionsOf(this.mode, this.context.settings.values, RULE_SETS[this.ruleName]?.name);
  }

  #onEngine() {
    const { context } = this;
    // Only the engine can check the attributes.
    new Game({ ...this.#options, rules: this.ruleName, ...context.page.options }).free();
    full?.nameSavedGames(context);
    this.refresh();
  }

  #followSaves() {
    const ids = String(this.context.games.list().map(({ id }) => id));
    if (ids !== this.#offered) this.refresh();
    this.#loadMore();
    this.#offered = ids;
  }

  /** Retro and Master are games in themselves, and not ways to play Marathon. */
  get name() {
    return this.mode === "marathon" && (this.ruleName === "retro" || this.ruleName === "master")
      ? this.ruleName
      : this.mode;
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

  /** Play and, before it, the way back into an unfinished game. @param {string} label @param {string} key */
  beginnings(label, key) {
    return (
      full?.continuing(this, label) ?? [
        withKey(
          primary(label, () => this.start(COUNTDOWN_MS)),
          key,
        ),
      ]
    );
  }

  get best() {
    const { context, t } = this;
    const options = this.#options;
    const measure = isLoaded() && RULE_SETS[this.ruleName] && measureOf(options.mode ?? "");
    const best = measure && context.records.best(options);
    return !measure
      ? ""
      : best
        ? t("best", describeStanding(context, { measure, value: best[measure] }))
        : t("noBest");
  }

  /** Only someone with a past downloads what can tell of it. */
  #todayCard() {
    const { context, t } = this;
    const { database, records, settings, look } = context;
    if (this.#today.lang !== look.language)
      fill(Object.assign(this.#today, { lang: look.language }), t("todayAbout"));
    gamesTagged(database, undefined, 1)
      .then(([game]) =>
        game || records.save || settings.values.routine ? context.panel("today", context) : undefined,
      )
      .then(
        (news) => news && fill(this.#today, news),
        () => {},
      );
    return link(context, h("span", {}, h("b", {}, t("today")), this.#today), "today", {}, { name: "today" });
  }

  /** @returns {import("../../../ui/screen.js").Menu} */
  #menu() {
    const { context, t, mode } = this;
    const isShared = mode === "versus" && context.settings.values.opponent === "person";
    const [isOpen, { isSingle }] = [this.#isOpen, this];
    // The host of a blog's scripts is seldom a relay.
    const hasRelay = context.page.isHome || context.page.relay || RELAY;
    /** @param {Mode | "retro"} name @param {string} [label] */
    const modeButton = (name, label = t(name)) => {
      /** @type {Chosen} */
      const chosen =
        name === "retro"
          ? { mode: "marathon", rules: name }
          : { mode: name, ...(this.name === "retro" && { rules: "modern" }) };
      const isChosen = name === (this.name === "master" ? mode : this.name);
      return (
        context.navigate.has(screenOf(chosen.mode ?? mode)) &&
        button(label, () => this.choose(chosen), { "aria-pressed": isChosen, "data-mode": name, name })
      );
    };
    /** @param {"learn" | "online" | "help" | "records" | "settings"} name */
    const way = (name, params = {}, label = t(name)) => link(context, label, name, params, { name });
    const more = { "aria-expanded": false, name: "more" };
    const modes = isOpen
      ? OFFERED.map((name) => modeButton(name))
      : [
          modeButton("retro", t("oldGame")),
          button(t("moreModes"), () => this.choose({ isOpen: true }), more),
        ];
    const node = h(
      "div",
      isSingle ? "screen title single" : isOpen ? "screen title open" : "screen title",
      h("div", "brand", h("h1", {}, this.#logo), h("p", {}, t("tagline"))),
      context.page.isHome && this.#todayCard(),
      h(
        "div",
        "chosen",
        h(
          "div",
          "heading",
          h(
            "div",
            {},
            h("h2", {}, t(isShared ? "person" : this.name)),
            h("p", "best", this.best, full?.recordOf(this)),
          ),
          isOpen && !isSingle && full?.rulesPicker(this),
        ),
        ...((isOpen && full?.termsOf(this)) || [h("p", "about", mode === "marathon" && t("marathonAbout"))]),
        ...this.beginnings(t("play"), "Enter"),
      ),
      h(
        "div",
        "ways",
        ...(isSingle ? [] : [way("learn"), modeButton("versus", t("versusWay"))]),
        (isSingle ? context.page.relay : hasRelay) && way("online", {}, t("onlineWay")),
      ),
      !isSingle && h("div", { class: "modes", role: "group", "aria-label": t("mode") }, ...modes),
      h(
        "div",
        "links",
        way("help", { rules: this.#rulesParam, players: isShared ? "2" : undefined }),
        !isSingle && way("records", { first: { mode } }),
        context.page.isHome && link(context, t("importWay"), "import", {}, { name: "import" }),
        isOpen && full?.builderLink(this),
        way("settings", { rules: this.#rulesParam }),
      ),
    );
    /** On the mode that is already chosen, Enter does what the bright button says. @param {KeyboardEvent} event */
    const onKey = ({ code, repeat }) => {
      const plays = code.endsWith("Enter") && focusedNear(node)?.matches("[aria-pressed=true]");
      if (plays && !repeat) /** @type {HTMLElement} */ (node.querySelector(".primary")).click();
      return plays;
    };
    return { node, onKey };
  }
}

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const title = new Title(context, params, signal);
  if (title.needsMore) await loadFull();
  if (isLoaded()) full?.nameSavedGames(context);
  return title;
}
