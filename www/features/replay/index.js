// The replay viewer.
import { focusedNear, h, setText } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { onAbort, within } from "../../base/lifetime.js";
import { formatTime } from "../../base/text.js";
import { isShortcut } from "../../controls/keyboard.js";
import { Game, branch, seek, timeline } from "../../engine/index.js";
import { replaysIn } from "../../engine/pasted.js";
import { figuresOf, modeOf, rulesOf, sceneOf } from "../../play/modes.js";
import { Play } from "../../play/play.js";
import { RULE_SETS } from "../../play/rule-sets.js";
import { Seat } from "../../play/seat.js";
import { Arena } from "../../ui/game/arena.js";
import { Rival } from "../../ui/game/rival.js";
import { positionOf } from "../../ui/game/pause.js";
import { COUNTDOWN_MS } from "../../ui/game/sitting.js";
import { Panel } from "../../ui/panel/index.js";
import { describeStanding, wayOut, wordsOf } from "../../ui/text.js";
import { button, card, link, primary } from "../../ui/widgets.js";
import { KINDS, Marks } from "./marks.js";
import "./replay.css";
import { REPLAY_TEXT } from "./text.js";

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

class Viewer extends Arena {
  #t = wordsOf(this.context, REPLAY_TEXT);
  #panel = new Panel(this, ["back", "previous", "main", "following", "speed", "more"]);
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
  #rival;
  #play;
  #timeline;
  #end;
  #marks;
  /** Lives while the coach looks for mistakes. @type {AbortController | undefined} */
  #search;
  /** What to do on first coming on show. @type {(() => void) | undefined} */
  #opening;

  /**
   * @param {import("../../ui/types.js").Context} context
   * @param {{ replay?: string, time?: unknown, plays?: boolean }} params one replay or a versus round's two, where to open, and whether to play at once
   * @param {AbortSignal} signal
   */
  constructor(context, { replay = "", time, plays }, signal) {
    const games = replaysIn(replay).map(Game.fromReplay);
    super(context, signal);
    this.game = games[0];
    this.#replay = games.map((game) => game.replay()).join("~");
    this.#timeline = timeline(this.game);
    this.#end = Math.max(this.#timeline.end, games[1] ? timeline(games[1]).end : 0);
    this.mode = modeOf(this.#timeline.result);
    this.rules = rulesOf(this.mode, this.#timeline.result.rules);
    this.#rival = games[1] && new Rival(this);
    const seats = games.map((game, place) => new Seat(game, place ? this.#rival.stage : this.stage));
    this.#play = new Play(seats, {
      end: this.#end,
      onEvent: (event) => this.#speed <= 2 && context.sound.handle(event),
      onFrame: (frame) => this.#drawControls(frame.keysHeld),
      onPause: () => this.#remember(),
      onEnd: () => this.#remember(),
    });
    this.area.classList.add("viewing");
    this.#scrubber.max = String(this.#end);
    this.#marks = new Marks(this.game.replay(), this.#end);
    this.#marks.node.append(this.#scrubber);
    this.#panel.bottom.prepend(
      h("div", "held-keys", ...this.#lamps),
      h("div", "scrubber", this.#clock, this.#marks.node),
    );
    context.navigate.update({ replay: this.#replay, plays: undefined, time: plays ? 0 : time });
    this.#opening = () => {
      this.#seek(typeof time === "number" ? time : 0);
      if (plays) this.start();
      else if (time === undefined && context.page.standalone) this.screen.show(() => this.#menu(true));
    };
    onAbort(signal, () => {
      this.#play.stop();
      games[1]?.free();
    });
  }

  get #time() {
    return Math.min(this.#end, this.#play.time);
  }

  get dismiss() {
    return this.screen.dismiss;
  }

  resume() {
    super.resume();
    this.#opening?.();
    this.#opening = undefined;
    // An article's reader downloads the coach only once they play the replay.
    if (this.context.page.standalone) this.#findMistakes();
  }

  #findMistakes() {
    if (this.rules.hasCoach && !this.#search)
      this.#marks.findMistakes((this.#search = within(this.signal)).signal);
  }

  suspend() {
    this.pause();
    this.#search?.abort();
    this.#search = undefined;
    super.suspend();
  }

  start() {
    if (this.#time >= this.#end) this.#seek(0);
    this.screen.show();
    this.context.sound.wake();
    this.#play.run(0);
    this.#findMistakes();
    this.#remember();
  }

  pause() {
    this.#play.pause();
  }

  onAway() {
    this.#play.loseFocus();
  }

  #remember() {
    this.context.navigate.update({ time: this.#time });
    this.#showPanel();
  }

  /** @param {number} time */
  #seek(time) {
    const { clock, seats } = this.#play;
    clock.time = Math.max(0, Math.min(this.#end, time));
    clock.run(performance.now());
    for (const { game } of seats) seek(game, clock.time);
    this.#shown.tenths = NaN;
    this.#play.present();
  }

  /** Goes to the moment that the next piece, or the one before, appears. @param {1 | -1} way */
  #step(way) {
    this.pause();
    const { locks } = this.#timeline;
    const lock =
      way > 0 ? locks.find(({ time }) => time > this.#time) : locks.findLast(({ time }) => time < this.#time);
    this.#seek(lock?.time ?? (way > 0 ? this.#end : 0));
    this.#remember();
  }

  /** @param {import("../../ui/types.js").PadCommand} command */
  onPad(command) {
    if (this.screen.menu) super.onPad(command);
    else this.#panel.press(PAD[command] ?? "");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const name = KEYS[event.code];
    if (this.screen.menu) return super.onKey(event);
    if (!name || event.defaultPrevented || isShortcut(event)) return;
    if (this.screen.ageOf(event) < 0 || (event.repeat && name === "main")) return event.preventDefault();
    if (event.code === "Space" && focusedNear(this.node)?.matches("button")) return;
    if (this.#panel.press(name)) event.preventDefault();
  }

  dress() {
    const [mine, theirs] = this.#play.seats;
    const scene = (/** @type {Seat} */ seat) =>
      sceneOf(this.context, this.rules, seat.read(), figuresOf(this.mode, this.rules, true));
    if (theirs) this.#rival.show(theirs, scene(theirs), this.#t("rival"));
    this.stage.show(scene(mine), mine.read);
    this.#scrubber.setAttribute("aria-label", this.#t("position"));
    this.#showPanel();
  }

  /** @param {number} keys */
  #drawControls(keys) {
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
    return `${result.rules === "modern" ? "" : `${this.#t(result.rules)} `}${this.#t(this.mode)} · ${this.mode === "versus" ? formatTime(end, 0) : describeStanding(this.context, standing)}`;
  }

  #showPanel() {
    const t = this.#t;
    const { navigate } = this.context;
    const faster = () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
      this.#play.clock.run(performance.now(), this.#speed);
      this.#showPanel();
    };
    const more = () => {
      this.pause();
      this.screen.ask(() => this.#menu(false));
    };
    const kinds = this.rules.hasCoach ? KINDS : KINDS.slice(0, 1);
    const legend = h("span", "marks-legend", ...kinds.map((kind) => h("span", kind, t(kind))));
    this.#panel.show(
      { heading: this.#summary, comment: legend, note: "", playing: false },
      {
        back: Boolean(navigate.from) && {
          label: wayOut(this.context),
          picture: "left",
          action: () => navigate.back(),
        },
        previous: { label: t("previous"), picture: "again", action: () => this.#step(-1) },
        main: this.#play.isLive
          ? { label: t("pause"), picture: "pause", action: () => this.pause() }
          : { label: t("playIt"), picture: "play", action: () => this.start() },
        following: { label: t("following"), picture: "onward", action: () => this.#step(1) },
        speed: { label: t("speed", this.#speed), short: `${this.#speed}×`, action: faster },
        more: { label: t("more"), action: more },
      },
    );
  }

  /** @param {boolean} isWelcome whether a link has just been opened @returns {import("../../ui/screen.js").Menu} */
  #menu(isWelcome) {
    const t = this.#t;
    const { context, rules } = this;
    const replay = this.#replay;
    const canRace = this.#play.seats.length === 1 && this.mode !== "practice";
    const back = () => {
      this.screen.show();
      this.#remember();
    };
    const position = () => {
      const practice = branch(this.game);
      const from = practice.replay();
      practice.free();
      return { from, countdown: COUNTDOWN_MS };
    };
    /** @type {import("../../base/dom.js").Child[]} */
    const choices = [
      primary(t("watchIt"), () => this.start()),
      canRace && link(context, t("raceIt"), "race", { replay, countdown: COUNTDOWN_MS }),
      rules.hasCoach && link(context, t("review"), "review", { replay }),
      !isWelcome &&
        rules.hasCoach &&
        !this.game.state().over &&
        link(context, t("fromHere"), "play", position),
      !isWelcome &&
        rules.hasCoach &&
        !this.game.state().over &&
        link(context, t("drillIt"), "maker", () => ({
          position: positionOf(this.game),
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

/** @type {import("../../ui/types.js").Open} */
export const open = (context, params, signal) => new Viewer(context, params, signal);
