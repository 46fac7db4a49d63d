// The replay viewer.
import { focusedNear, h, setText } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { within } from "../../../base/lifetime.js";
import { formatTime } from "../../../base/text.js";
import { isShortcut } from "../../../controls/keyboard.js";
import { branch, seek, timeline, watchGame } from "../../../engine/index.js";
import { replaysIn } from "../../../engine/pasted.js";
import { COUNTDOWN_MS, statsOf } from "../../../play/modes.js";
import { RULE_SETS } from "../../../play/rule-sets.js";
import { seatOf } from "../../../play/seat.js";
import { Panel } from "../../../exercise/panel.js";
import { describeStanding, wayOut, wordsOf } from "../../../ui/text.js";
import { button, card, link, primary } from "../../../ui/widgets.js";
import { retryOf } from "../moments.js";
import { KINDS, Marks } from "./marks.js";
import "./replay.css";
import { REPLAY_TEXT } from "./text.js";
import { Rivals } from "../../../game/rivals.js";
import { Table } from "../../../game/table.js";
import { positionOf } from "../../../view/position.js";

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
/** @type {Record<string, string | undefined>} */
const KEYS = { Space: "main", KeyP: "main", ArrowLeft: "previous", ArrowRight: "following", Escape: "back" };
/** @type {Record<string, string | undefined>} */
const PAD = {
  accept: "main",
  start: "more",
  left: "previous",
  right: "following",
  up: "speed",
  back: "back",
};

/** Plays, pauses and moves about in the replays at a table. */
class Viewer {
  /** In the order of their bits in `keysHeld`. */
  #lamps = RULE_SETS.modern.actions.map((action) => h("span", { "data-key": action }, icon(action)));
  #clock = h("span", { translate: "no" });
  #scrubber = h("input", {
    type: "range",
    oninput: () => this.#seek(this.#scrubber.valueAsNumber),
    onchange: () => this.#remember(),
  });
  #shown = { keys: NaN, tenths: NaN };
  #speed = 1;
  #replay;
  #names;
  #t;
  #panel;
  #timeline;
  #end;
  #marks;
  /** Lives while the coach looks for mistakes. @type {AbortController | undefined} */
  #search;

  /**
   * @param {import("../../../ui/types.js").Context} context
   * @param {{ replay?: string, time?: unknown, plays?: boolean, names?: string[] }} params one replay or a versus round's two, where to open, and whether to play at once
   * @param {AbortSignal} signal
   */
  constructor(context, { replay = "", time, plays, names }, signal) {
    const games = replaysIn(replay).map(watchGame);
    const table = (this.table = new Table(context, signal));
    const t = (this.#t = wordsOf(context, REPLAY_TEXT));
    this.#panel = new Panel(table, ["back", "previous", "main", "following", "speed", "more"]);
    this.#replay = games.map((game) => game.replay()).join("~");
    this.#names = names;
    this.#timeline = timeline(games[0]);
    this.#end = Math.max(this.#timeline.end, ...games.slice(1).map((game) => timeline(game).end));
    table.attach(this);
    const rivals =
      games.length > 1 ? new Rivals(table, { nameOf: () => names?.[1] ?? t("rival") }) : undefined;
    table.seat(
      games.map((game, place) => seatOf(game, rivals?.stageOf(place) ?? table.stage)),
      { end: this.#end },
    );
    table.start = () => this.start();
    table.onBack = () => table.screen.dismiss;
    table.area.classList.add("viewing");
    this.#scrubber.max = String(this.#end);
    this.#marks = new Marks(games[0].replay(), this.#end);
    this.#marks.node.append(this.#scrubber);
    this.#panel.bottom.prepend(
      h("div", "held-keys", ...this.#lamps),
      h("div", "scrubber", this.#clock, this.#marks.node),
    );
    context.navigate.update({ replay: this.#replay, plays: undefined, time: plays ? 0 : time });
    table.onFirstShow(() => {
      table.setPhase("still");
      this.#seek(typeof time === "number" ? time : 0);
      if (plays) this.start();
      else if (time === undefined && context.page.standalone) table.screen.show(() => this.#menu(true));
    });
  }

  get #time() {
    return Math.min(this.#end, this.table.loop.time);
  }

  onShow() {
    // An article's reader downloads the coach only once they play the replay.
    if (this.table.context.page.standalone) this.#findMistakes();
  }

  #findMistakes() {
    if (this.table.rules.hasCoach && !this.#search)
      this.#marks.findMistakes((this.#search = within(this.table.signal)).signal);
  }

  onHide() {
    this.#search?.abort();
    this.#search = undefined;
  }

  start() {
    if (this.#time >= this.#end) this.#seek(0);
    this.table.screen.show();
    this.table.context.sound.wake();
    this.table.loop.run(0);
    this.#findMistakes();
    this.#remember();
  }

  /** @param {import("../../../engine/types.js").GameEvent} event */
  onEvent(event) {
    if (this.#speed <= 2) this.table.context.sound.handle(event);
  }

  onPause() {
    this.#remember();
  }

  onEnd() {
    this.#remember();
  }

  #remember() {
    this.table.context.navigate.update({ time: this.#time });
    this.#showPanel();
  }

  /** @param {number} time */
  #seek(time) {
    const { clock, seats } = this.table.loop;
    clock.time = Math.max(0, Math.min(this.#end, time));
    clock.run(performance.now());
    for (const { game } of seats) seek(game, clock.time);
    this.#shown.tenths = NaN;
    this.table.loop.present();
  }

  /** Goes to the moment that the next piece, or the one before, appears. @param {1 | -1} way */
  #step(way) {
    this.table.pause();
    const { locks } = this.#timeline;
    const lock =
      way > 0 ? locks.find(({ time }) => time > this.#time) : locks.findLast(({ time }) => time < this.#time);
    this.#seek(lock?.time ?? (way > 0 ? this.#end : 0));
    this.#remember();
  }

  /** @param {import("../../../ui/types.js").PadCommand} command */
  onPad(command) {
    this.#panel.press(PAD[command] ?? "");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const name = KEYS[event.code];
    if (!name || event.defaultPrevented || isShortcut(event)) return;
    if (event.repeat && name === "main") return event.preventDefault();
    if (event.code === "Space" && focusedNear(this.table.node)?.matches("button")) return;
    if (this.#panel.press(name)) event.preventDefault();
  }

  /** @param {import("../../../game/table.js").Layout} layout */
  arrange(layout) {
    layout.stats = statsOf(this.table.context, this.table.mode, this.table.rules, true);
    this.#scrubber.setAttribute("aria-label", this.#t("position"));
    this.#showPanel();
  }

  /** @param {import("../../../engine/frame.js").Frame} frame */
  onFrame({ keysHeld: keys }) {
    const time = this.#time;
    const tenths = time < this.#end ? Math.floor(time / 100) : NaN;
    if (keys !== this.#shown.keys)
      this.#lamps.forEach((lamp, bit) => lamp.classList.toggle("down", Boolean(keys & (1 << bit))));
    if (tenths !== this.#shown.tenths) {
      this.#scrubber.value = String(time);
      this.#scrubber.setAttribute("aria-valuetext", formatTime(time, 1));
      setText(this.#clock, `${formatTime(time, 1)} / ${formatTime(this.#end, 1)}`);
    }
    Object.assign(this.#shown, { keys, tenths });
  }

  get #summary() {
    const { standing, end, result } = this.#timeline;
    if (this.#names?.length === 2) return `${this.#names.join(" – ")} · ${formatTime(end, 0)}`;
    return `${result.rules === "modern" ? "" : `${this.#t(result.rules)} `}${this.#t(this.table.mode)} · ${this.table.mode === "versus" ? formatTime(end, 0) : describeStanding(this.table.context, standing)}`;
  }

  #showPanel() {
    const t = this.#t;
    const { navigate } = this.table.context;
    const faster = () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
      this.table.loop.clock.run(performance.now(), this.#speed);
      this.#showPanel();
    };
    const more = () => {
      this.table.pause();
      this.table.screen.ask(() => this.#menu(false));
    };
    const kinds = this.table.rules.hasCoach ? KINDS : KINDS.slice(0, 1);
    const legend = h("span", "marks-legend", ...kinds.map((kind) => h("span", kind, t(kind))));
    this.#panel.show(
      { heading: this.#summary, comment: legend, note: "", playing: false },
      {
        back: Boolean(navigate.from) && {
          label: wayOut(this.table.context),
          picture: "left",
          action: () => navigate.back(),
        },
        previous: { label: t("previous"), picture: "again", action: () => this.#step(-1) },
        main: this.table.loop.isLive
          ? { label: t("pause"), picture: "pause", action: () => this.table.pause() }
          : { label: t("playIt"), picture: "play", action: () => this.start() },
        following: { label: t("following"), picture: "onward", action: () => this.#step(1) },
        speed: { label: t("speed", this.#speed), short: `${this.#speed}×`, action: faster },
        more: { label: t("more"), action: more },
      },
    );
  }

  /** @param {boolean} isWelcome whether a link has just been opened @returns {import("../../../ui/screen.js").Menu} */
  #menu(isWelcome) {
    const t = this.#t;
    const { context, rules, own } = this.table;
    const replay = this.#replay;
    const canRace = this.table.loop.seats.length === 1 && this.table.mode !== "practice";
    const back = () => {
      this.table.screen.show();
      this.#remember();
    };
    const position = () => {
      const practice = branch(own.game);
      const from = practice.replay();
      practice.free();
      return { from, countdown: COUNTDOWN_MS };
    };
    /** @type {import("../../../base/dom.js").Child[]} */
    const choices = [
      primary(t("watchIt"), () => this.start()),
      canRace && link(context, t("raceIt"), "race", { replay, countdown: COUNTDOWN_MS }),
      rules.hasCoach && link(context, t("review"), "review", { replay, names: this.#names }),
      !isWelcome &&
        rules.hasCoach &&
        !own.game.state().over &&
        (this.table.mode === "versus"
          ? link(context, t("fromHere"), "retry", () =>
              retryOf([{ replay: own.game.replay(), index: own.game.state().pieces, task: "survive" }]),
            )
          : link(context, t("fromHere"), "play", position)),
      !isWelcome &&
        rules.hasCoach &&
        !own.game.state().over &&
        link(context, t("drillIt"), "maker", () => ({
          position: positionOf(own),
          rules: rules.bindsAs && rules.name,
        })),
      !isWelcome && link(context, t("shareIt"), "share", { replay, time: this.#time }),
      !isWelcome && button(t("back"), back),
    ];
    return {
      node: card(this.#summary, canRace && h("p", "about", t("raceAbout")), h("div", "menu", ...choices)),
      back,
    };
  }
}

/** @type {import("../../../ui/types.js").Open} */
export const open = (context, params, signal) => new Viewer(context, params, signal).table;
