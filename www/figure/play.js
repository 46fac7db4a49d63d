// A figure that becomes a game, in its own place.
import { h } from "../base/dom.js";
import { onAbort, within } from "../base/lifetime.js";
import { adoptStyle } from "../base/styles.js";
import { messages, translator } from "../base/text.js";
import { fumenOfFigure, openDiagram } from "../engine/fumen.js";
import { downloaded } from "../engine/module.js";
import css from "./play.css?text";

/** @import { Picture } from "./picture.js" */

const STYLE = { css };
const PLAY_TEXT = messages({
  back: ["Back to the picture", "返回图示"],
  clear: ["Now clear it", "接着全消"],
});

/** @param {Picture} picture @param {number} page */
async function diagramOf(picture, page) {
  const { pieces, options, hasSteps } = picture.scene;
  // A queue is for the first of a run of steps.
  const { queue, hold } = page === (options.page ?? 1) - 1 || !hasSteps ? pieces : {};
  return {
    fumen: await fumenOfFigure(options),
    goal: options.goal ?? "build",
    queue: queue?.map(({ kind }) => kind).join(""),
    hold: options.hold === "false" ? "false" : hold?.kind,
  };
}

/** A game needs this much of the line, or all that a phone has, and a window this high. */
const [WIDTH_PX, MARGINS_PX, HEIGHT_PX] = [480, 100, 500];

/** Whether a game can stand in the figure's place, without squeezing its neighbours or lying under them. @param {HTMLElement} host */
function hasRoom(host) {
  let block = host.parentElement;
  while (block && !block.clientWidth) block = block.parentElement;
  const isPlain =
    block && /^(block|list-item|flow-root)$/.test(getComputedStyle(block).display) && !host.closest("td,th");
  return (
    isPlain &&
    Number(block?.clientWidth) >= Math.min(WIDTH_PX, innerWidth - MARGINS_PX) &&
    innerHeight >= HEIGHT_PX
  );
}

/** On a slow line, the reader may turn to something else before the game has come. @param {Picture} picture */
function whileWanted({ host, signal }) {
  const wish = within(signal);
  if (!host.matches(":focus-within")) wish.abort();
  for (const type of ["focusin", "pointerdown"])
    addEventListener(type, (event) => event.composedPath().includes(host) || wish.abort(), {
      capture: true,
      signal: wish.signal,
    });
  const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || wish.abort());
  observer.observe(host);
  onAbort(wish.signal, () => observer.disconnect());
  return wish;
}

/** Once a set-up is built, a button goes on to its perfect clear, with the figure's `clear` as the pattern. @param {Picture} picture @param {HTMLElement} game */
function clearButton({ host, language }, game) {
  const pattern = host.getAttribute("clear");
  if (pattern === null) return false;
  const node = h(
    "button",
    { part: "button", class: "onward", hidden: true },
    `${translator(PLAY_TEXT, language)("clear")} ›`,
  );
  game.addEventListener("solved", () => (node.hidden = game.hasAttribute("drill")));
  node.onclick = () => {
    const cells = [...Object(game).game.field().slice(0, 60)].map((cell) => ".IJLOSTZ#"[cell] ?? ".");
    const board = (cells.join("").match(/.{10}/g) ?? []).reverse().join("/");
    for (const name of ["fumen", "page", "goal", "queue", "hold"]) game.removeAttribute(name);
    game.setAttribute(
      "drill",
      String(new URLSearchParams({ board, queue: pattern || "*p7", goal: "perfect-clear" })),
    );
    node.hidden = true;
    Object(game).start();
  };
  return node;
}

/** @param {Picture} picture @param {number} page @param {HTMLElement | SVGElement} origin */
export function playIn(picture, page, origin) {
  const wish = whileWanted(picture);
  return open(picture, page, origin, wish.signal).finally(() => wish.abort());
}

/**
 * The picture stays until the first piece is falling. It rejects if there is nothing to play.
 * @param {Picture} picture
 * @param {number} page
 * @param {HTMLElement | SVGElement} origin what was pressed, which gets the focus back
 * @param {AbortSignal} wish aborts if the reader turns to something else first
 */
async function open(picture, page, origin, wish) {
  const { host, still, language } = picture;
  const diagram = await diagramOf(picture, page);
  (await openDiagram(diagram))(page);
  await downloaded("the game", picture.loadGame());
  if (wish.aborted) return;

  const life = within(picture.signal);
  function close() {
    life.abort();
    origin.focus({ preventScroll: true });
    picture.isReturning = true;
  }
  const back = h(
    "button",
    { part: "button", onclick: close },
    `‹ ${translator(PLAY_TEXT, language)("back")}`,
  );
  const bar = h("div", { class: "bar", part: "toolbar" }, back, picture.copyButton(""));
  const isInPlace = hasRoom(host);
  const frame = h(isInPlace ? "div" : "dialog", "playing starting", h("slot", { name: "game" }), bar);
  const { theme, flips, rules } = picture.scene.options;
  const look = { slot: "game", lang: language, theme, flips, rules };
  const game = h(/** @type {"div"} */ ("stackwell-game"), { ...diagram, page: page + 1, ...look });
  back.after(clearButton(picture, game) || "");
  // The first Escape pauses, and the game leaves the second alone.
  host.addEventListener(
    "keydown",
    (event) => event.key === "Escape" && !event.repeat && !event.defaultPrevented && close(),
    life,
  );
  onAbort(life.signal, () => [frame, game].forEach((node) => node.remove()));
  adoptStyle(/** @type {ShadowRoot} */ (host.shadowRoot), STYLE);
  still.before(frame);
  host.append(game);
  const starting = within(life.signal);
  wish.addEventListener("abort", () => life.abort(), starting);
  if (frame instanceof HTMLDialogElement) {
    frame.showModal();
    frame.onclose = close;
    // Its backdrop counts as the dialog itself.
    frame.onclick = ({ target }) => target === frame && close();
  }
  try {
    await Object(game).start();
  } catch (error) {
    if (life.signal.aborted) return;
    close();
    throw error;
  }
  starting.abort();
  frame.classList.remove("starting");
  if (isInPlace && !life.signal.aborted) frame.scrollIntoView({ block: "nearest", behavior: "instant" });
}
