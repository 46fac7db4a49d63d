// A board editor for mouse, touch and keyboard.
import { fill, h, setText } from "../../base/dom.js";
import { translator } from "../../base/text.js";
import { isShortcut } from "../../controls/keyboard.js";
import { button } from "../../ui/widgets.js";
import { PAINTER_TEXT } from "./text.js";
import "./painter.css";

const WIDTH = 10;
const EMPTY = ".";
export const EMPTY_ROW = EMPTY.repeat(WIDTH);
const BRUSHES = [..."IJLOSTZ#", EMPTY];
const FEWEST_ROWS = 2;
const MOST_ROWS = 20;
const UNDO_DEPTH = 100;

/** @typedef {[column: number, row: number]} Place rows count from the top */

/** @type {Record<string, Place | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-WIDTH, 0],
  End: [WIDTH, 0],
};

/** @param {number} value @param {number} count */
const within = (value, count) => Math.max(0, Math.min(count - 1, value));

export class Painter {
  #grid;
  #palette;
  #count = h("span", { role: "status" });
  #tools;
  #rows;
  /** @type {string[][]} */
  #history = [];
  #brush = "#";
  /** @type {Place} */
  #cursor;
  /** @type {{ pointer: number, block: string } | undefined} */
  #stroke;
  #t;
  #onChange;

  /**
   * @param {object} setup
   * @param {string[]} setup.rows top row first, ten of `.IJLOSTZ#` each
   * @param {import("../../ui/types.js").Context} setup.context
   * @param {(rows: string[]) => void} setup.onChange called after each of the user's edits
   */
  constructor({ rows, context, onChange }) {
    const t = (this.#t = translator(PAINTER_TEXT, context.look.language));
    const { hasKeys } = context.devices;
    this.#onChange = onChange;
    this.#rows = [...Array(Math.max(0, FEWEST_ROWS - rows.length)).fill(EMPTY_ROW), ...rows];
    this.#cursor = [0, this.#rows.length - 1];
    this.#grid = h("div", {
      class: "paint-grid",
      role: "grid",
      "aria-label": t("board"),
      "aria-describedby": "paint-hint",
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#beginStroke(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#extendStroke(event),
      onlostpointercapture: () => (this.#stroke = undefined),
      // Chrome would take a stroke for a fling, and the next tap for stopping it.
      ontouchmove: (/** @type {Event} */ event) => event.preventDefault(),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#handleKey(event),
      onclick: (/** @type {MouseEvent} */ event) => this.#handleClick(event),
    });
    this.#palette = BRUSHES.map((brush) => this.#brushButton(brush));
    const tool = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {() => void} */ act) =>
      button(sign, act, { "aria-label": name, title: name });
    this.#tools = {
      remove: tool("−", t("removeRow"), () => this.#resize(-1)),
      add: tool("+", t("addRow"), () => this.#resize(1)),
      undo: button(t("undo"), () => this.#show(this.#history.pop() ?? this.#rows)),
      clear: button(t("clear"), () => this.edit(this.#rows.map(() => EMPTY_ROW))),
    };
    const { remove, add, undo, clear } = this.#tools;
    this.node = h(
      "div",
      "painter",
      h("div", "paint-tools", remove, this.#count, add, undo, clear),
      this.#grid,
      h("div", { class: "palette", role: "group", "aria-label": t("brush") }, ...this.#palette),
      h("small", { id: "paint-hint", class: "about" }, t("hint"), hasKeys && t("keys")),
    );
    this.#draw();
  }

  /** @param {string} block */
  #nameOf(block) {
    return block === EMPTY ? this.#t("empty") : block === "#" ? this.#t("garbage") : this.#t("block", block);
  }

  /** @param {string} brush */
  #brushButton(brush) {
    const name = brush === EMPTY ? this.#t("eraser") : this.#nameOf(brush);
    const choose = () => {
      this.#brush = brush;
      this.#draw();
    };
    return button(h("span", { "data-block": brush }), choose, { "aria-label": name, title: name });
  }

  /** @param {Place} place */
  #cellAt([column, row]) {
    return /** @type {HTMLElement} */ (this.#grid.children[row].children[column]);
  }

  /** @param {MouseEvent} event @returns {Place} the nearest cell */
  #placeOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    const count = this.#rows.length;
    return [
      within(Math.floor(((clientX - left) / width) * WIDTH), WIDTH),
      within(Math.floor(((clientY - top) / height) * count), count),
    ];
  }

  /** Painting a block over itself erases it. */
  get #blockForCursor() {
    const [column, row] = this.#cursor;
    return this.#rows[row][column] === this.#brush ? EMPTY : this.#brush;
  }

  /** @param {string} block @param {Place} to @returns {string[]} the rows, with a line from the cursor */
  #withLine(block, to = this.#cursor) {
    const cells = this.#rows.map((row) => [...row]);
    const [column, row] = this.#cursor;
    const [across, down] = [to[0] - column, to[1] - row];
    const steps = Math.max(1, Math.abs(across), Math.abs(down));
    for (let step = 0; step <= steps; step++)
      cells[Math.round(row + (down * step) / steps)][Math.round(column + (across * step) / steps)] = block;
    return cells.map((line) => line.join(""));
  }

  /** @param {PointerEvent} event */
  #beginStroke(event) {
    if (this.#stroke) return;
    this.#grid.setPointerCapture(event.pointerId);
    this.#cursor = this.#placeOf(event);
    const block = event.button === 2 ? EMPTY : this.#blockForCursor;
    this.#stroke = { pointer: event.pointerId, block };
    this.edit(this.#withLine(block));
  }

  /** @param {PointerEvent} event */
  #extendStroke(event) {
    if (this.#stroke?.pointer !== event.pointerId) return;
    const place = this.#placeOf(event);
    const rows = this.#withLine(this.#stroke.block, place);
    this.#cursor = place;
    this.#show(rows);
  }

  /** Screen readers click a cell with no pointer. @param {MouseEvent} event */
  #handleClick({ detail, target }) {
    const index = [...this.#grid.querySelectorAll("[role=gridcell]")].findIndex((cell) => cell === target);
    if (detail > 0 || index < 0) return;
    this.#cursor = [index % WIDTH, Math.floor(index / WIDTH)];
    this.edit(this.#withLine(this.#blockForCursor));
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    if (isShortcut(event)) return;
    const step = STEPS[event.key];
    const letter = event.key.toUpperCase();
    if (step) {
      this.#cursor = [this.#cursor[0] + step[0], this.#cursor[1] + step[1]];
      this.#draw();
      this.#cellAt(this.#cursor).focus();
    } else if (event.code === "Space" || event.key === "Enter") {
      if (!event.repeat) this.edit(this.#withLine(this.#blockForCursor));
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.edit(this.#withLine(EMPTY));
    } else if (BRUSHES.includes(letter)) {
      this.#brush = letter;
      this.edit(this.#withLine(letter));
    } else return;
    event.preventDefault();
  }

  /** @param {1 | -1} change */
  #resize(change) {
    if (!this.#canResize(change)) return;
    this.#cursor[1] += change;
    this.edit(change > 0 ? [EMPTY_ROW, ...this.#rows] : this.#rows.slice(1));
  }

  /** @param {1 | -1} change */
  #canResize(change) {
    return change > 0 ? this.#rows.length < MOST_ROWS : this.#rows.length > FEWEST_ROWS;
  }

  /** A change that Undo takes back. @param {string[]} rows */
  edit(rows) {
    if (this.#stroke || String(rows) !== String(this.#rows))
      this.#history = [...this.#history.slice(1 - UNDO_DEPTH), this.#rows];
    this.#show(rows);
  }

  /** @param {string[]} rows */
  #show(rows) {
    const hasChanged = String(rows) !== String(this.#rows);
    this.#rows = rows;
    this.#draw();
    if (hasChanged) this.#onChange(rows);
  }

  #draw() {
    const rows = this.#rows;
    const cursor = (this.#cursor = [within(this.#cursor[0], WIDTH), within(this.#cursor[1], rows.length)]);
    if (this.#grid.children.length !== rows.length) {
      const cells = () => Array.from(EMPTY_ROW, () => h("div", { role: "gridcell" }));
      fill(this.#grid, ...rows.map(() => h("div", { role: "row" }, ...cells())));
    }
    rows.forEach((line, row) =>
      [...line].forEach((block, column) => {
        const cell = this.#cellAt([column, row]);
        cell.tabIndex = column === cursor[0] && row === cursor[1] ? 0 : -1;
        if (cell.dataset.block === block) return;
        cell.dataset.block = block;
        cell.setAttribute("aria-label", this.#t("cell", this.#nameOf(block), column + 1, rows.length - row));
      }),
    );
    this.#palette.forEach((node, index) =>
      node.setAttribute("aria-pressed", String(BRUSHES[index] === this.#brush)),
    );
    this.node.style.setProperty("--rows", String(rows.length));
    setText(this.#count, this.#t("rows", rows.length));
    // Not `disabled`, which would drop the focus of the button just pressed.
    const { add, remove, undo } = this.#tools;
    add.setAttribute("aria-disabled", String(!this.#canResize(1)));
    remove.setAttribute("aria-disabled", String(!this.#canResize(-1)));
    undo.setAttribute("aria-disabled", String(this.#history.length === 0));
  }
}
