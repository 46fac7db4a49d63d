// <stackwell-figure> and <stackwell-piece>. See docs/figures.md.
import { h, setText } from "../base/dom.js";
import { messageOf, translator } from "../base/text.js";
import { boxedPieces, readPieces } from "../engine/figure.js";
import { drawPieces } from "../view/figure.js";
import { defineDrawn, languageOf, mirrorOf, themedNode } from "./base.js";
import { OPTIONS, isOn, readOptions, readTurn } from "./options.js";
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

/** @param {HTMLElement} host @param {string} text */
function drawLetters(host, text) {
  const [mirror, turns] = [isOn(mirrorOf(host)), readTurn(host.getAttribute("turn"))];
  const letters = readPieces(text, mirror).map(({ kind }) => kind);
  const pieces = boxedPieces(letters.join(""), mirror ? 4 - turns : turns).map(
    ({ piece: { kind, cells } }) => {
      const least = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
      return { kind, cells: cells.map(([x, y]) => [x - least[0], y - least[1]]) };
    },
  );
  return themedNode(drawPieces(pieces));
}

/** @param {() => Promise<unknown>} loadGame defines <stackwell-game> */
export function defineFigures(loadGame) {
  /** @param {HTMLElement} host @param {string} text @param {AbortSignal} signal */
  function drawPicture(host, text, signal) {
    const given = Object.fromEntries(OPTIONS.map((name) => [name, host.getAttribute(name) ?? undefined]));
    const scene = new Scene(
      readOptions({ ...given, mirror: mirrorOf(host), fumen: given.fumen?.trim() || text }),
    );
    return new Picture(host, scene, loadGame, signal).node;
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
