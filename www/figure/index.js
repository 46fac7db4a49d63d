// <stackwell-figure> and <stackwell-piece>. See docs/figures.md.
import { h, setText } from "../base/dom.js";
import { messageOf, translator } from "../base/text.js";
import { readPieces } from "../engine/figure.js";
import { downloaded } from "../engine/module.js";
import { drawPieces } from "../view/figure.js";
import { defineDrawn, languageOf, mirrorOf, themedNode } from "./base.js";
import { OPTIONS, hasNotes, isOn, readOptions } from "./options.js";
import { Picture } from "./picture.js";
import { Scene } from "./scene.js";
import { FIGURE_TEXT } from "./text.js";

/** @param {HTMLElement} host @param {string} _ @param {unknown} error @param {() => void} retry */
function faultOf(host, _, error, retry) {
  const language = languageOf(host);
  if (Object(error).code === "download")
    return h("button", { onclick: retry }, translator(FIGURE_TEXT, language)("cannotLoad"));
  const node = h("div", "note fault", messageOf(error));
  import("../ui/error-text.js").then(
    ({ explain }) => setText(node, explain({ look: { language } }, error)),
    () => {},
  );
  return node;
}

const loadNotes = () => downloaded("the figure", import("./notes.js"));

/** @param {HTMLElement} host @param {string} text */
async function drawLetters(host, text) {
  const [mirror, turn] = [isOn(mirrorOf(host)), host.getAttribute("turn")];
  const pieces = readPieces(text, mirror);
  return themedNode(drawPieces(turn ? (await loadNotes()).turnPieces(pieces, turn, mirror) : pieces));
}

/** @param {() => Promise<unknown>} loadGame defines <stackwell-game> */
export function defineFigures(loadGame) {
  /** @param {HTMLElement} host @param {string} text @param {AbortSignal} signal */
  async function drawPicture(host, text, signal) {
    const given = Object.fromEntries(OPTIONS.map((name) => [name, host.getAttribute(name) ?? undefined]));
    const options = readOptions({ ...given, mirror: mirrorOf(host), fumen: given.fumen?.trim() || text });
    const scene = new Scene(options, hasNotes(options) ? await loadNotes() : undefined);
    const isPaged = scene.pageCount > 1 && (scene.view === "steps" || scene.view === "loop");
    const pager = isPaged ? await downloaded("the figure", import("./pager.js")) : undefined;
    signal.throwIfAborted();
    const picture = new Picture(host, scene, loadGame, signal);
    pager?.addPager(picture);
    return picture.still;
  }
  defineDrawn("stackwell-figure", OPTIONS, drawPicture, faultOf);
  defineDrawn(
    "stackwell-piece",
    ["mirror", "turn"],
    drawLetters,
    // The letters themselves are the best stand-in.
    (host, text, error, retry) =>
      Object(error).values?.[0] === "turn" ? faultOf(host, text, error, retry) : new Text(text),
  );
}
