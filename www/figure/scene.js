// Which boards a figure shows.
import { notInRange, refusal } from "../engine/errors.js";
import { TOO_MANY_PAGES } from "../engine/tables.js";
import { readFigure, readPieces } from "../engine/figure.js";
import { drawFigure } from "../view/figure.js";
import { describe } from "./alt.js";

/** @import { Options } from "./options.js" */
/** @typedef {import("../view/figure.js").Tile & { page: number }} Tile `page` is the one to play it from */

/** Unless the author says otherwise, more boards than this are shown one at a time. */
const FEW = 6;
const MOST_BOARDS = 100;

export class Scene {
  #figure;

  /** @param {Options} options */
  constructor(options) {
    const { pages, merged } = (this.#figure = readFigure(options));
    if (options.page && options.page > pages.length) throw notInRange("page", 1, pages.length);
    this.options = options;
    this.pageCount = pages.length;
    this.hasSteps = merged.length > 0;
    const isPlain = options.page || pages.length === 1;
    const isOnePicture = merged.length === 1 && merged[0].board.length <= 20;
    this.view =
      options.view ?? (isPlain ? "page" : isOnePicture ? "merged" : pages.length <= FEW ? "all" : "steps");
    if (this.#tilesOf(this.view, 0).length > MOST_BOARDS)
      throw refusal(TOO_MANY_PAGES, ["fumen", MOST_BOARDS]);
  }

  /** The view that leaves nothing out, for paper and for files. */
  get stillView() {
    const { merged, pages } = this.#figure;
    if (this.view !== "steps" && this.view !== "loop") return this.view;
    return merged.length === 1 && pages.length > FEW
      ? "merged"
      : pages.length <= MOST_BOARDS
        ? "all"
        : "page";
  }

  /** The queue and hold that the author has typed, as they are shown. */
  get pieces() {
    const { queue, hold = "", mirror } = this.options;
    return {
      queue: typeof queue === "string" ? readPieces(queue, mirror) : undefined,
      hold: /^[IJLOSTZ]$/i.test(hold) ? readPieces(hold, mirror)[0] : undefined,
    };
  }

  /** A quick guess, which a click puts to the test: colours that are not whole pieces cannot be built. @param {number} page */
  mayPlay(page) {
    const { board, piece } = this.#figure.pages[page];
    const cells = board.join("");
    const isWhole = [..."IJLOSTZ"].every((letter) => cells.split(letter).length % 4 === 1);
    return (
      board.length < 20 &&
      (isWhole || Boolean(piece || this.hasSteps || this.options.goal || this.options.queue))
    );
  }

  /** @param {string} view @param {number} shown */
  #tilesOf(view, shown) {
    const { pages, merged } = this.#figure;
    if (view === "merged" && this.hasSteps)
      return merged.map((picture, index) => ({ ...picture, page: index && merged[index - 1].lastPage + 1 }));
    const all = pages.map((picture, page) => ({ ...picture, page }));
    return view === "all" || view === "merged" ? all : [all[shown]];
  }

  /**
   * @param {import("./text.js").Translate} t
   * @param {{ view: string, page: number, columns?: number, colors?: Record<string, string>, isFile?: boolean }} how a file holds its own caption
   */
  draw(t, { view, page, isFile, ...look }) {
    const { options, pieces } = this;
    const { pages, captions } = this.#figure;
    const shown = this.#tilesOf(view, page);
    const commentOf = (/** @type {number} */ index) =>
      options.caption === true ? captions[index].comment : "";
    /** @type {Tile[]} */
    const tiles = shown.map((tile) => {
      const { hold, queue } = captions[tile.page];
      const quiz = options.queue === true && {
        hold: readPieces(hold, options.mirror)[0],
        queue: readPieces(queue, options.mirror),
      };
      return { ...tile, ...(quiz || pieces), label: shown.length > 1 ? commentOf(tile.page) : "" };
    });
    // Turning a page must not move the text under it.
    const measured = view === "steps" || view === "loop" ? pages : tiles;
    const tops = measured.flatMap(({ board, piece }) => [
      board.length,
      ...(piece?.cells ?? []).map(([, y]) => y + 1),
    ]);
    const caption =
      typeof options.caption === "string"
        ? options.caption
        : tiles.length > 1
          ? ""
          : commentOf(tiles[0].page);
    const alts = tiles.map((tile) => describe(t, tile));
    const alt = options.alt ?? (tiles.length > 1 ? t("boards", tiles.length, alts[0]) : alts[0]);
    const shape = drawFigure(tiles, {
      ...options,
      ...look,
      columns: options.columns ?? look.columns,
      rows: options.height ?? Math.max(1, ...tops),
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
