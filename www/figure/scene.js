// Which boards a figure shows.
import { translator } from "../base/text.js";
import { notInRange, refusal } from "../engine/errors.js";
import { TOO_MANY_PAGES } from "../engine/tables.js";
import { readFigure, readPieces } from "../engine/figure.js";
import { drawFigure } from "../view/figure.js";
import { describe } from "./alt.js";
import { FIGURE_TEXT } from "./text.js";

/** @import { Options } from "./options.js" */
/** @typedef {import("../view/figure.js").Tile & { page: number }} Tile `page` is the one to play it from */

/** Unless the author says otherwise, more boards than this are shown one at a time. */
const FEW = 6;
const MOST_BOARDS = 100;

const MOST_IN_A_FILE = 1000;

/** @typedef {Pick<typeof import("./notes.js"), "annotate" | "sketchOf">} Notes */

/** @param {{ board: readonly string[], piece?: { cells: number[][] } | null }[]} pictures */
const heightOf = (pictures) =>
  pictures.reduce(
    (most, { board, piece }) => Math.max(most, board.length, ...(piece?.cells ?? []).map(([, y]) => y + 1)),
    1,
  );

export class Scene {
  /** @type {import("../engine/figure.js").Figure} */
  #figure;

  #notes;

  /** @param {Options} options @param {Notes} [notes] needed if it has any */
  constructor(options, notes) {
    this.#notes = notes;
    const { goal, page, hold = "", queue, view } = options;
    const sketch = notes?.sketchOf(options);
    const typed = { hold: hold.length === 1 ? hold : "", queue: typeof queue === "string" ? queue : "" };
    this.#figure = readFigure({ ...options, ...typed, ...(sketch && { board: ".".repeat(10) }) });
    const { pages, merged } = this.#figure;
    if (sketch) pages[0].board = sketch;
    if (page && page > pages.length) throw notInRange("page", 1, pages.length);
    this.options = options;
    this.width = sketch?.[0].length ?? 10;
    this.pageCount = pages.length;
    this.hasSteps = merged.length > 0;
    /** Its pages are its answer. */
    this.isPuzzle = Boolean(goal) && goal !== "build" && goal !== "match";
    const isPlain = page || pages.length === 1;
    const isOnePicture = merged.length === 1 && merged[0].board.length <= 20;
    const usual = isPlain ? "page" : isOnePicture ? "merged" : pages.length <= FEW ? "all" : "steps";
    /** @type {string} */
    this.view = view ?? (this.isPuzzle ? "start" : usual);
    if (this.#tilesOf(this.view, 0).length > MOST_BOARDS)
      throw refusal(TOO_MANY_PAGES, ["fumen", MOST_BOARDS]);
  }

  /** The view for paper and for files. It leaves nothing out but a puzzle's answer. */
  get stillView() {
    const { merged, pages } = this.#figure;
    if (this.view !== "steps" && this.view !== "loop") return this.view;
    return this.isPuzzle ? "start" : merged.length === 1 && pages.length > FEW ? "merged" : "all";
  }

  /** The queue and hold that the author has typed, as they are shown. */
  get pieces() {
    const { queue, hold = "", mirror } = this.options;
    return {
      queue: typeof queue === "string" ? readPieces(queue, mirror) : undefined,
      hold: hold.length === 1 ? readPieces(hold, mirror)[0] : undefined,
    };
  }

  /** A quick guess, which a click puts to the test: colours that are not whole pieces cannot be built. @param {number} page */
  mayPlay(page) {
    const { board, piece } = this.#figure.pages[page];
    const cells = board.join("");
    const isWhole = [..."IJLOSTZ"].every((letter) => cells.split(letter).length % 4 === 1);
    return (
      this.width === 10 &&
      !this.options.piece &&
      board.length < 20 &&
      (isWhole || Boolean(piece || this.hasSteps || this.options.goal || this.options.queue))
    );
  }

  /** @param {string} view @param {number} shown */
  #tilesOf(view, shown) {
    const { pages, merged, start } = this.#figure;
    // Typed rows are the position itself, whatever is full in them.
    if (view === "start" && start && !this.options.board)
      return [{ ...start, page: (this.options.page ?? 1) - 1 }];
    if (view === "merged" && this.hasSteps)
      return merged.map((picture, index) => ({ ...picture, page: index && merged[index - 1].lastPage + 1 }));
    const all = pages.map((picture, page) => ({ ...picture, page }));
    return view === "all" || view === "merged" ? all : [all[shown]];
  }

  /**
   * @param {import("../base/text.js").Language} language
   * @param {{ view: string, page: number, columns?: number, colors?: Record<string, string>, isFile?: boolean, isPlated?: boolean }} how a file holds its own caption
   */
  draw(language, { view, page, isFile, ...look }) {
    const t = translator(FIGURE_TEXT, language);
    const { options, pieces } = this;
    const { pages, captions } = this.#figure;
    const shown = this.#tilesOf(view, page);
    if (isFile && shown.length > MOST_IN_A_FILE) throw refusal(TOO_MANY_PAGES, ["fumen", MOST_IN_A_FILE]);
    // Turning a page must not move the text under it.
    const used = options.height ?? heightOf(view === "steps" || view === "loop" ? pages : shown);
    const {
      piece,
      rows = used,
      facts = [],
      overlay,
    } = this.#notes?.annotate(language, options, this.width, used, shown[0].board) ?? {};
    const commentOf = (/** @type {number} */ index) =>
      options.caption === true ? captions[index].comment : "";
    /** @type {Tile[]} */
    const tiles = shown.map((tile) => {
      const { hold, queue } = captions[tile.page];
      const quiz = options.queue && {
        hold: readPieces(hold, options.mirror)[0],
        queue: readPieces(queue, options.mirror),
      };
      return {
        ...tile,
        ...(quiz || pieces),
        ...(piece && { piece }),
        label: shown.length > 1 ? commentOf(tile.page) : "",
      };
    });
    const caption =
      typeof options.caption === "string"
        ? options.caption
        : tiles.length > 1
          ? ""
          : commentOf(tiles[0].page);
    const alts = tiles.map((tile) => [describe(t, tile), ...facts].join(t("and")));
    const alt = options.alt ?? (tiles.length > 1 ? t("boards", tiles.length, alts[0]) : alts[0]);
    const shape = drawFigure(tiles, {
      ...options,
      ...look,
      columns: options.columns ?? look.columns,
      overlay,
      width: this.width,
      rows,
      caption: isFile ? caption : "",
      alt,
    });
    return {
      shape,
      caption,
      tiles: tiles.map((tile, index) => ({ page: tile.page, alt: tiles.length > 1 ? alts[index] : alt })),
    };
  }
}
