import { init } from "../engine/index.js";
import { downloaded } from "../engine/module.js";

/** Loads the engine or, with it whole, the rows of the other rule sets too. @param {unknown} isWhole */
export const loadEngine = (isWhole) =>
  isWhole
    ? downloaded("the rule sets", import("./more-rule-sets/index.js")).then(({ load }) => load())
    : init();
