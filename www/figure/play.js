// A figure that becomes a game, in its own place.
import { h } from "../base/dom.js";
import { onAbort, within } from "../base/lifetime.js";
import { fumenOfFigure, openDiagram } from "../engine/fumen.js";
import { downloaded } from "../engine/module.js";
import { isOn } from "./options.js";

/** @import { Picture } from "./picture.js" */

/** @param {Picture} picture */
export const fumenOf = ({ scene }) => fumenOfFigure(scene.options);

/** @param {Picture} picture @param {number} page */
async function diagramOf(picture, page) {
  const { pieces, options, hasSteps } = picture.scene;
  // A queue is for the first of a run of steps.
  const { queue, hold } = page === 0 || !hasSteps ? pieces : {};
  return {
    fumen: await fumenOf(picture),
    goal: options.goal ?? "build",
    queue: queue?.map(({ kind }) => kind).join(""),
    hold: isOn(options.hold ?? "") ? hold?.kind : "false",
  };
}

/**
 * The picture stays until the first piece is falling. It rejects if there is nothing to play.
 * @param {Picture} picture
 * @param {number} page
 * @param {HTMLElement | SVGElement} origin what was pressed, which gets the focus back
 */
export async function playIn(picture, page, origin) {
  const { host, still, t, language } = picture;
  const diagram = await diagramOf(picture, page);
  (await openDiagram(diagram))(page);
  await downloaded("the game", picture.loadGame());
  if (picture.signal.aborted) return;

  const life = within(picture.signal);
  function close() {
    life.abort();
    origin.focus();
  }
  const back = h("button", { part: "button", onclick: close }, `‹ ${t("back")}`);
  const bar = h("div", { class: "bar", part: "toolbar" }, back, picture.copyButton(""));
  const frame = h("div", "playing starting", h("slot", { name: "game" }), bar);
  const look = {
    slot: "game",
    lang: language,
    ...Object.fromEntries(["theme", "flips"].map((name) => [name, host.getAttribute(name) ?? undefined])),
  };
  const game = h(/** @type {"div"} */ ("stackwell-game"), { ...diagram, page: page + 1, ...look });
  // The first Escape pauses, and the game leaves the second alone.
  host.addEventListener(
    "keydown",
    (event) => event.key === "Escape" && !event.repeat && !event.defaultPrevented && close(),
    life,
  );
  onAbort(life.signal, () => [frame, game].forEach((node) => node.remove()));
  still.before(frame);
  host.append(game);
  try {
    await Object(game).start();
  } catch (error) {
    if (life.signal.aborted) return;
    close();
    throw error;
  }
  frame.classList.remove("starting");
  frame.scrollIntoView({ block: "nearest", behavior: "instant" });
}
