// The coach's best moves: a button for each, and the chosen one's line drawn on the board.
import { fill, h, svg } from "../../../base/dom.js";
import { button } from "../../../ui/widgets.js";
import { drawStill, stillNode } from "../../../view/still.js";
import { placeOf } from "../verdict-text.js";

/** @import { Advice, Choice } from "../../../engine/coach.js" */

const ROWS = 24;
const WELL_ROWS = 20;
/** Any less would show as zero. */
const LEAST_GAP = 0.05;
/** A button's picture shows so many rows around its piece. */
const PICTURE_ROWS = 6;

/** @param {Choice} choice @param {string} label */
function pictureOf({ steps: [{ board, move }] }, label) {
  const top = Math.max(PICTURE_ROWS, ...move.cells.map(([, y]) => y + 2));
  const still = drawStill({ board, piece: move }, Math.max(top, board.length));
  return stillNode(still, { viewBox: `0 ${still.height - top} 10 ${PICTURE_ROWS}`, "aria-label": label });
}

/** The edges of some cells. @param {number[][]} cells */
function outlineOf(cells) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) =>
    cells.some((cell) => cell[0] === x && cell[1] === y);
  const edges = cells.flatMap(([x, y]) => [
    !has(x, y + 1) && `M${x} ${ROWS - y - 1}h1`,
    !has(x, y - 1) && `M${x} ${ROWS - y}h1`,
    !has(x - 1, y) && `M${x} ${ROWS - y}v-1`,
    !has(x + 1, y) && `M${x + 1} ${ROWS - y}v-1`,
  ]);
  return edges.filter(Boolean).join("");
}

/** @param {Choice["steps"][number]} step @param {number} order */
function shapesOf({ move: { kind, cells } }, order) {
  const { paths } = drawStill({ board: [], piece: { kind, cells } }, ROWS);
  const [x, y] = cells[1];
  return [
    svg("path", {
      class: `${kind.toLowerCase()} step-${Math.min(order, 1)}`,
      d: Object.values(paths).join(""),
    }),
    svg("text", { x: x + 0.5, y: ROWS - y - 0.27 }, new Text(String(order + 1))),
  ];
}

/** After a clear, the later moves are on another board. @param {Choice["steps"]} steps */
function drawable(steps) {
  const last = steps.findIndex(({ lines, move }) => lines > 0 || move.cells.some(([, y]) => y >= WELL_ROWS));
  return last < 0 ? steps : steps.slice(0, last + 1);
}

export class Choices {
  #title = h("h3");
  #buttons = [0, 1, 2].map((place) => button("", () => this.choose(place)));
  node = h("div", "best-moves", this.#title, h("div", { role: "group" }, ...this.#buttons));
  #overlay = svg("svg", { class: "lines", viewBox: `0 0 10 ${ROWS}`, "aria-hidden": true });
  /** @type {Choice[]} */
  #choices = [];
  /** @type {{ cells: number[][], grade: string } | undefined} */
  #played;
  /** @type {Advice | undefined} */
  #advice;
  #t;

  /** @param {import("./coaching-text.js").Translate} t @param {import("../../../view/stage.js").Stage} stage */
  constructor(t, stage) {
    this.#t = t;
    stage.well.append(this.#overlay);
    this.#buttons.forEach((node, place) =>
      node.addEventListener(
        "pointerenter",
        ({ pointerType }) => pointerType === "mouse" && this.choose(place),
      ),
    );
  }

  /** @param {Advice} [advice] none clears the board @param {{ cells: number[][], grade: string }} [played] to outline */
  show(advice, played) {
    const isSame = advice === this.#advice && played?.cells === this.#played?.cells;
    if (isSame && this.#buttons[0].ariaPressed) return;
    const t = this.#t;
    [this.#advice, this.#played, this.#choices] = [
      advice,
      played,
      advice?.choices.filter(({ steps }) => steps[0]) ?? [],
    ];
    fill(this.#title, advice && this.#choices.length > 0 && t(`${advice.aim}Choices`));
    this.#buttons.forEach((node, place) => {
      const choice = this.#choices[place];
      node.style.visibility = choice ? "" : "hidden";
      if (!advice || !choice) return fill(node);
      const { hold } = choice.steps[0].move;
      const value =
        place === 0
          ? t("bestGrade")
          : choice.gap < LEAST_GAP
            ? t("asGood")
            : t(`${advice.aim}Gap`, choice.gap.toFixed(1));
      const note = choice.isPlayed ? t("played") : hold ? t("withHold") : "";
      const label = placeOf(t, choice.steps[0].move);
      fill(node, pictureOf(choice, label), h("span", {}, h("b", {}, value), h("small", {}, note)));
    });
    this.choose(0);
  }

  /** @param {number} place */
  choose(place) {
    const [played, steps] = [this.#played, this.#choices[place]?.steps ?? []];
    if (place > 0 && steps.length === 0) return;
    this.#buttons.forEach((node, each) => node.setAttribute("aria-pressed", String(each === place)));
    const outline =
      played && svg("path", { class: `played ${played.grade}-mark`, d: outlineOf(played.cells) });
    this.#overlay.replaceChildren(...drawable(steps).flatMap(shapesOf), ...(outline ? [outline] : []));
  }
}
