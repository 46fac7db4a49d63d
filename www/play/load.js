import { downloaded } from "../engine/module.js";

/** Adds the rows of the rule sets that a first game does without. */
export const loadRuleSets = () => downloaded("the rule sets", import("./more-rule-sets/index.js"));
