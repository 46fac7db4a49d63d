import { listen } from "../../base/dom.js";
import { translator } from "../../base/text.js";
import { commandFor, isShortcut } from "../../controls/keyboard.js";
import { optionsOf, sceneOf } from "../../play/modes.js";
import { blocksOf, stillOf } from "../../view/still.js";
import { Panel } from "../panel/index.js";
import { DIAGRAM_TEXT } from "./text.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../../engine/frame.js").Frame} Frame */
/** @typedef {{ board: string[], piece: { kind: string, cells: number[][] } | null, comment: string }} Page */
/** @typedef {import("../coach/hint.js").Advice} Hint */

/**
 * @typedef {object} Content
 * @property {import("../../engine/types.js").Options} options
 * @property {Page[]} pages
 * @property {{ title: string, hint: string, back: () => void, next?: () => void, onSolved: () => void }} [lesson]
 */

/** Room above the stack for a piece on its end. */
const HEADROOM = 4;
const FEWEST_ROWS = 7;

/** The diagram that an element's attributes describe. @param {App} app */
export async function fromAttributes(app) {
  const { options, fumen } = app.config;
  if (!fumen && !/^match$/i.test(options.goal ?? "")) return new Diagram(app, { options, pages: [] });
  const { board, queue, hold, goal } = options;
  const read = await (await import("../../engine/fumen.js")).readDiagram({ fumen, board, queue, hold, goal });
  return new Diagram(app, { options: { ...options, ...read.options }, pages: read.pages });
}

/** A position, cropped to the rows that matter, to step through or to play. */
export class Diagram {
  mode = /** @type {const} */ ("practice");
  #app;
  #content;
  #life = new AbortController();
  /** @type {Panel | undefined} */
  #panel;
  /** The page on show instead of the game. @type {number | undefined} */
  #page;
  #rows = 0;
  #goal;
  /** The position before any play. @type {Frame} */
  #opening;
  #pictures;
  /** @type {Hint | undefined} */
  #hint;

  /** @param {App} app @param {Content} content */
  constructor(app, content) {
    this.#app = app;
    this.#content = content;
    const { engine } = app;
    const game = this.newGame();
    const frame = engine.readFrame(game, engine.createFrame());
    const dealt = Boolean(content.options.queue);
    // Without a queue, the pieces are not part of the picture.
    const cells = frame.cells.map((cell) => (dealt || !(cell & 0x30) ? cell : 0));
    this.#opening = { ...frame, cells, nextCount: dealt ? frame.nextCount : 0 };
    this.#goal = game.state().goal;
    game.free();
    this.#pictures = content.pages.map((page) => stillOf(engine.createFrame(), page));
    if (content.pages.length > 0 && (!this.#goal || (this.#goal === "match" && !this.#hasSteps)))
      this.#page = 0;
  }

  get #hasSteps() {
    return this.#content.pages.length > 1 || Boolean(this.#content.pages[0]?.piece);
  }

  newGame() {
    const { engine, settings } = this.#app;
    // The author's diagram must not depend on the reader's rules.
    const rules = { ...optionsOf("practice", settings.values), previews: 5, kicks: "srs" };
    return new engine.Game({ ...rules, ...this.#content.options });
  }

  open() {
    const app = this.#app;
    const { signal } = this.#life;
    this.#panel = new Panel(app, [
      "back",
      "previous",
      "following",
      "undo",
      "retry",
      "main",
      "hint",
      "solution",
    ]);
    listen(app.host, "keydown", signal, (event) => this.#onKey(event));
    listen(
      app.stage.node,
      "click",
      signal,
      () => app.match?.play.phase !== "over" && !app.match?.play.isLive && this.#play(),
    );
    app.setPhase("still");
    app.screens.show();
    app.dress();
  }

  #play() {
    if (this.#app.match?.play.phase === "paused") this.#app.match.resume();
    else this.#app.launch();
  }

  /** @param {number} page */
  #turnTo(page) {
    const { length } = this.#content.pages;
    this.#page = (page + length) % length;
    this.#app.dress();
  }

  onRun() {
    this.#page = undefined;
    this.#rows = 0;
    this.#app.dress();
  }

  onPause() {
    this.#app.setPhase("still");
    this.#app.dress();
  }

  onEnd() {
    if (this.#app.match?.play.game.state().end === "goal") this.#content.lesson?.onSolved();
    this.onPause();
  }

  /** @param {Frame} frame */
  onFrame(frame) {
    if (frame.stackHeight + HEADROOM > this.#rows && this.#rows < 22) this.#app.dress();
  }

  /** @param {import("../../engine/types.js").GameEvent} event */
  onEvent(event) {
    if (event.type === "lock" && event.lines > 0) this.#app.stage.outline([]);
  }

  /** A cropped well has no room for a hint's words, so they take the comment's place. @param {Hint} [hint] */
  showHint(hint) {
    this.#hint = hint;
    this.#app.dress();
  }

  /** @param {string} command */
  onPad(command) {
    const name = {
      accept: "main",
      start: "main",
      back: "back",
      left: "previous",
      right: "following",
      up: "solution",
    }[command];
    if (name) this.#panel?.press(name);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { match, screens, keys } = this.#app;
    if (match?.play.isLive || screens.current || event.defaultPrevented || isShortcut(event)) return;
    const { code } = event;
    const onControl = screens.focused?.matches("button,.words");
    if (onControl && (code === "Space" || code === "Enter" || code === "ArrowUp" || code === "ArrowDown"))
      return;
    const command = commandFor(keys, code);
    const resumes = code === "Enter" || (command === "pause" && match?.play.phase === "paused");
    const name = resumes ? "main" : { ArrowLeft: "previous", ArrowRight: "following", Escape: "back" }[code];
    if (!command && !name) return;
    // Keys still being pressed as a puzzle ends must not scroll the article.
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (command === "restart") this.#app.launch();
    else this.#panel?.press(name ?? command ?? "");
  }

  dress() {
    const { match, stage, settings, appearance, controls } = this.#app;
    const picture = this.#page === undefined ? undefined : this.#pictures[this.#page];
    const source = picture ? () => picture : (match?.play.read ?? (() => this.#opening));
    const heights = [this.#opening, source(), ...(picture ? this.#pictures : [])].map(
      (frame) => frame.stackHeight,
    );
    const target = blocksOf(/** @type {string[]} */ (this.#content.options.target ?? []));
    const rows = Math.max(
      this.#rows,
      FEWEST_ROWS,
      Math.max(...heights, ...target.map(([, y]) => y + 1)) + HEADROOM,
    );
    this.#rows = rows < 20 ? rows : 22;

    this.#showPanel();
    controls.dress(match?.play.isLive ? "modern" : undefined);
    const scene = sceneOf([], match && !picture ? source() : this.#opening, settings.values, appearance);
    const hasPanels = this.#content.options.queue
      ? this.#opening.nextCount > 0 || this.#opening.holdEnabled
      : match;
    const bare = Boolean(picture) || !hasPanels;
    stage.show({ ...scene, rows: this.#rows, bare }, source);
    const placed = this.#page === undefined ? undefined : this.#content.pages[this.#page].piece?.cells;
    const toBuild = source().lines > 0 ? [] : this.#stillToBuild(target);
    stage.outline(picture ? (placed ?? []) : (this.#hint?.cells ?? toBuild));
  }

  /** The target's cells, where it simply adds to the opening position. @param {number[][]} target */
  #stillToBuild(target) {
    const isFilled = (/** @type {number} */ cell) => cell > 0 && cell < 0x10;
    const wanted = target.filter(([x, y]) => !isFilled(this.#opening.cells[y * 10 + x]));
    return target.length - wanted.length === this.#opening.cells.slice(0, 400).filter(isFilled).length
      ? wanted
      : [];
  }

  #showPanel() {
    const app = this.#app;
    const t = translator(DIAGRAM_TEXT, app.language);
    const { pages, lesson } = this.#content;
    const { match } = app;
    const page = this.#page;
    const playing = Boolean(match?.play.isLive);
    const end = page === undefined ? match?.play.game.state().end : undefined;
    const solved = end === "goal";
    const paging = page !== undefined && pages.length > 1;
    const midGame = page === undefined && Boolean(match);
    const retry = { label: t("retry"), action: () => app.launch() };
    const play = {
      label: app.t(match?.play.phase === "paused" ? "resume" : "play"),
      action: () => this.#play(),
    };
    const next = solved && lesson?.next && { label: t("nextPuzzle"), action: lesson.next };
    const goal = this.#describeGoal();
    const repeatsTitle = lesson && goal.toLowerCase().includes(lesson.title.toLowerCase());
    const aim = lesson && !repeatsTitle ? `${lesson.title} · ${goal}` : goal;

    this.#panel?.show(
      {
        heading: end ? t(solved ? "solved" : "failed") : aim,
        tone: end ? (solved ? "won" : "lost") : "",
        comment: end ? "" : (lesson?.hint ?? pages[page ?? 0]?.comment ?? ""),
        note: paging
          ? `${page + 1} / ${pages.length}`
          : playing && !app.controls.isTouch
            ? this.#describeKeys()
            : "",
        playing,
      },
      {
        back: lesson && { label: app.t("back"), picture: "left", action: lesson.back },
        previous: paging && { label: t("previous"), picture: "left", action: () => this.#turnTo(page - 1) },
        following: paging && {
          label: t("following"),
          picture: "right",
          action: () => this.#turnTo(page + 1),
        },
        undo: midGame && { label: app.t("undo"), picture: "undo", action: () => match?.rewind("undo") },
        retry: midGame && (!end || Boolean(next)) && { ...retry, picture: "again" },
        main: playing
          ? { label: app.t("pause"), picture: "pause", action: () => match?.play.pause() }
          : end
            ? next || retry
            : play,
        hint: playing && { label: app.t("hint"), picture: "hint", action: () => match?.hint() },
        solution: !playing &&
          !solved &&
          page === undefined &&
          this.#hasSteps && { label: t("solution"), action: () => this.#turnTo(0) },
      },
    );
    if (midGame && !end && this.#hint)
      this.#panel?.top.querySelector(".about")?.replaceChildren(this.#hint.node);
  }

  #describeGoal() {
    const t = translator(DIAGRAM_TEXT, this.#app.language);
    const goal = this.#goal ?? "free";
    return goal in DIAGRAM_TEXT
      ? t(/** @type {keyof typeof DIAGRAM_TEXT} */ (goal))
      : t("lines", goal.slice("lines-".length));
  }

  #describeKeys() {
    const app = this.#app;
    const t = translator(DIAGRAM_TEXT, app.language);
    /** @type {[keyof typeof DIAGRAM_TEXT, ...import("../../store/settings.js").Command[]][]} */
    const groups = [
      ["turn", "ccw", "cw"],
      ["softDrop", "softDrop"],
      ["hardDrop", "hardDrop"],
    ];
    if (this.#opening.holdEnabled) groups.push(["hold", "hold"]);
    return groups
      .map(([name, ...commands]) => `${commands.map((command) => app.keyFor(command)).join(" ")} ${t(name)}`)
      .join(" · ");
  }

  dispose() {
    this.#life.abort();
    this.#panel?.remove();
    this.#app.stage.release();
  }
}
