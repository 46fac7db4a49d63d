import { init } from "../engine/index.js";
import { downloaded } from "../engine/module.js";

/** Several games on a page share one download, which must then suit them all. */
const isShared = () => document.querySelectorAll("stackwell-game").length > 1;

/** Loads the engine or, with it whole, the rows of the other rule sets too. @param {unknown} isWhole */
export const loadEngine = (isWhole) =>
  isWhole || isShared()
    ? downloaded("the rule sets", import("./more-rule-sets/index.js")).then(({ load }) => load())
    : init();
