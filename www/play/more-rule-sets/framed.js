import { RULE_SETS } from "../rule-sets.js";

/** @import { RuleSet } from "../rule-sets.js" */

/** Completes the row of a rule set that has a frame clock. @param {Pick<RuleSet, "name"> & Partial<RuleSet>} own @returns {RuleSet} */
export function framed(own) {
  const { modern } = RULE_SETS;
  /** @type {RuleSet} */
  const practice = {
    ...modern,
    bindsAs: "modern",
    actions: ["left", "right", "softDrop", "hardDrop", "cw", "ccw"],
    buttons: [
      ["left", "right", "softDrop"],
      ["cw", "ccw", "hardDrop"],
    ],
    scene: { ...modern.scene, hold: false, centreMarker: false },
    showsRates: false,
    hasCoach: false,
    choices: [],
    ...own,
  };
  return {
    ...practice,
    practice,
    actions: ["left", "right", "softDrop", "cw", "ccw"],
    buttons: [
      ["left", "right", "softDrop"],
      ["cw", "ccw"],
    ],
    isFramed: true,
    // The engine ignores these. They make keys that are held through a countdown count as pressed at its end.
    handling: { das: 0, initialRotation: true },
  };
}
