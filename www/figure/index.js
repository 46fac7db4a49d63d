// <stackwell-figure> and <stackwell-piece>. See docs/figures.md.
import { h, setText } from "../base/dom.js";
import { messageOf, translator } from "../base/text.js";
import { readPieces } from "../engine/figure.js";
import { drawPieces } from "../view/figure.js";
import { defineDrawn, languageOf, themedNode } from "./base.js";
import { OPTIONS, isOn, readOptions } from "./options.js";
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

/** @param {() => Promise<unknown>} loadGame defines <stackwell-game> */
export function defineFigures(loadGame) {
  /** @param {HTMLElement} host @param {string} text @param {AbortSignal} signal */
  function drawPicture(host, text, signal) {
    const given = Object.fromEntries(OPTIONS.map((name) => [name, host.getAttribute(name) ?? undefined]));
    const scene = new Scene(readOptions({ ...given, fumen: given.fumen?.trim() || text }));
    return new Picture(host, scene, loadGame, signal).node;
  }
  defineDrawn("stackwell-figure", OPTIONS, drawPicture, faultOf);
  defineDrawn(
    "stackwell-piece",
    ["mirror"],
    (host, text) => themedNode(drawPieces(readPieces(text, isOn(host.getAttribute("mirror") ?? undefined)))),
    // The letters themselves are the best stand-in.
    (_, text) => new Text(text),
  );
}
