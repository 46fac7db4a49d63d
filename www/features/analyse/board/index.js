// The analysis board. By itself it only plays a replay; the coach's part of it loads when it is wanted.
import { focusedNear, h } from "../../../base/dom.js";
import { later } from "../../../base/lifetime.js";
import { formatTime } from "../../../base/text.js";
import { isShortcut } from "../../../controls/keyboard.js";
import { replaysIn } from "../../../engine/pasted.js";
import { Panel } from "../../../exercise/panel.js";
import { Rivals } from "../../../game/rivals.js";
import { Table } from "../../../game/table.js";
import { statsOf } from "../../../play/modes.js";
import { describeStanding, wayOut, wordsOf } from "../../../ui/text.js";
import "./board.css";
import { menuOf } from "./menu.js";
import { Playback } from "./playback.js";
import { REPLAY_TEXT } from "./text.js";

/** @import { Context, PadCommand } from "../../../ui/types.js" */
/** @typedef {Parameters<Panel["show"]>} Showing the words and the buttons */
/** @typedef {{ replay?: string, side?: string, names?: string[], time?: unknown, plays?: boolean, tried?: any }} Params one replay or a round's two, where to open, and whether to play at once */

/** The coach takes a moment for each piece, so a longer game waits to be asked. */
const MOST_JUDGED_UNASKED = 1000;
const REMEMBER_MS = 300;
const BUTTONS = [
  "back",
  "previous",
  "undo",
  "retry",
  "main",
  "following",
  "speed",
  "hint",
  "next",
  "try",
  "more",
];
/** @type {Record<string, string | undefined>} */
const KEYS = { Space: "main", KeyP: "main", ArrowLeft: "previous", ArrowRight: "following", Escape: "back" };
/** @type {Record<string, string | undefined>} */
const PAD = {
  accept: "main",
  start: "more",
  left: "previous",
  right: "following",
  up: "speed",
  down: "try",
  back: "back",
};

export class ReplayBoard {
  /** @type {import("./coaching.js").Coaching | undefined} */
  coaching;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {AbortController | undefined} */
  #writing;
  #writtenAt = -Infinity;

  /** @param {Context} context @param {Params} params @param {AbortSignal} signal @param {boolean} isReview it opens on what went wrong */
  constructor(context, { replay = "", side, names, time, plays, tried }, signal, isReview) {
    const texts = replaysIn(replay);
    const table = (this.table = new Table(context, signal));
    const t = (this.t = wordsOf(context, REPLAY_TEXT));
    const ownFirst = (/** @type {string[]} */ pair) => (side === "2" ? [...pair].reverse() : pair);
    this.hasNames = Boolean(names);
    this.names = ownFirst(names ?? [t("firstBoard"), t("rival")]);
    this.panel = new Panel(table, BUTTONS);
    table.attach(this);
    const terms = { nameOf: () => this.names[1], widthTaken: () => this.coaching?.widthTaken ?? 0 };
    const rivals = texts.length > 1 ? new Rivals(table, terms) : undefined;
    const stageOf = (/** @type {number} */ place) => rivals?.stageOf(place) ?? table.stage;
    const playback = (this.playback = new Playback(table, ownFirst(texts), stageOf, () => this.refresh()));
    rivals?.node.addEventListener("click", () => table.phase === "still" && this.swap());
    table.start = () => (this.coaching?.leaveBranch(), playback.play());
    table.onBack = () => table.screen.dismiss ?? this.coaching?.wayBack;
    table.area.classList.add("viewing");
    this.panel.bottom.prepend(...playback.nodes);
    context.navigate.update({ replay: ownFirst(playback.replays).join("~"), plays: undefined });
    this.side = side;
    table.onFirstShow(() => {
      const { standalone } = context.page;
      table.setPhase("still");
      playback.goTo(typeof time === "number" ? time : 0);
      if (plays) playback.play();
      else if (time === undefined && standalone && !isReview) table.screen.show(() => menuOf(this, true));
      // An article's reader downloads the coach only by asking for it.
      if (isReview || tried || (standalone && playback.timeline.locks.length <= MOST_JUDGED_UNASKED))
        this.analyse(isReview && time === undefined, tried);
    });
  }

  /** @param {boolean} seeksFault @param {any} [tried] a branch that a reload cut short */
  async analyse(seeksFault, tried) {
    const { context, signal, rules } = this.table;
    if (!rules.hasCoach) return;
    try {
      await (this.#loading ??= import("./coaching.js").then(({ Coaching }) => {
        if (!signal.aborted) this.coaching = new Coaching(this);
      }));
      if (seeksFault) this.coaching?.seekFault();
      if (tried) this.coaching?.restoreBranch(tried);
    } catch {
      this.#loading = undefined;
      context.notify(this.t("cannotOpen"));
    }
  }

  /** Makes the other board the large one. */
  swap() {
    const { playback, names, hasNames, side, table } = this;
    const inOrder = (/** @type {string[]} */ pair) => (side === "2" ? [...pair].reverse() : pair);
    table.context.navigate.replace(this.coaching ? "review" : "replay", {
      replay: inOrder(playback.replays).join("~"),
      names: hasNames ? inOrder(names) : undefined,
      side: side === "2" ? undefined : "2",
      time: playback.time,
    });
  }

  get summary() {
    const { t, table, names, playback } = this;
    const { standing, end, result } = playback.timeline;
    const isVersus = table.mode === "versus";
    const game = `${result.rules === "modern" ? "" : `${t(result.rules)} `}${t(table.mode)}`;
    const who = this.hasNames ? names.join(" – ") : game;
    return `${who} · ${isVersus ? formatTime(end, 0) : describeStanding(table.context, standing)}`;
  }

  /** Brings the words, the buttons and the address up to date. */
  refresh() {
    const { t, table, playback, coaching } = this;
    const { navigate } = table.context;
    const more = () => (table.pause(), table.screen.ask(() => menuOf(this, false)));
    const legend = h(
      "span",
      "marks-legend",
      h("span", "clears", t("clears")),
      h("span", "attacks", t("attacks")),
    );
    /** @type {Showing} */
    const usual = [
      { heading: this.summary, comment: legend, note: "", playing: false },
      {
        back: Boolean(navigate.from) && {
          label: wayOut(table.context),
          picture: "left",
          action: () => navigate.back(),
        },
        previous: { label: t("previous"), picture: "again", action: () => playback.step(-1) },
        main: table.loop.isLive
          ? { label: t("pause"), picture: "pause", action: () => table.pause() }
          : { label: t("playIt"), picture: "play", action: () => playback.play() },
        following: { label: t("following"), picture: "onward", action: () => playback.step(1) },
        speed: {
          label: t("speed", playback.speed),
          short: `${playback.speed}×`,
          action: () => playback.nextSpeed(),
        },
        more: { label: t("more"), picture: "list", action: more },
      },
    ];
    this.panel.show(...(coaching?.dress(usual) ?? usual));
    if (!coaching?.wayBack) this.#remember();
  }

  /** A held arrow key or a drag would write the address faster than a browser allows. */
  #remember() {
    const { context, signal } = this.table;
    const { time } = this.playback;
    this.#writing?.abort();
    const write = () => ((this.#writtenAt = performance.now()), context.navigate.update({ time }));
    if (performance.now() - this.#writtenAt > REMEMBER_MS) write();
    else this.#writing = later(signal, REMEMBER_MS, write);
  }

  /** @param {import("../../../game/table.js").Layout} layout */
  arrange(layout) {
    const { context, mode, rules } = this.table;
    layout.stats = statsOf(context, mode, rules, true);
    this.playback.graph.slider.setAttribute("aria-label", this.t("position"));
    this.refresh();
  }

  /** @param {PadCommand} command */
  onPad(command) {
    this.panel.press(PAD[command] ?? "");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.defaultPrevented || isShortcut(event)) return;
    const isOnButton = focusedNear(this.table.node)?.matches("button");
    if (isOnButton && /^(Space|Enter)$/.test(event.code) && !this.coaching?.isPlaying) return;
    if (this.coaching?.takesKey(event)) return;
    const name = KEYS[event.code];
    if (event.code === "Home" || event.code === "End") {
      event.preventDefault();
      this.playback.goTo(event.code === "End" ? Infinity : 0);
    }
    if (name && ((event.repeat && name === "main") || this.panel.press(name))) event.preventDefault();
  }
}

/** @type {import("../../../ui/types.js").Open} */
export const open = (context, params, signal) => new ReplayBoard(context, params, signal, false).table;

/** @type {import("../../../ui/types.js").Open} */
export const openReview = (context, params, signal) => new ReplayBoard(context, params, signal, true).table;
