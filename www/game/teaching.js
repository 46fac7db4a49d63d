// Who still needs the lesson, and how each move is put to them.
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { messages } from "../base/text.js";
import { bindingsOf } from "../play/rule-sets.js";
import { keyFor } from "../ui/command-text.js";
import { wordsOf } from "../ui/text.js";
import { touchModule } from "./touch/on-demand.js";

/** @import { Action } from "../engine/types.js" */
/** @import { RuleSet } from "../play/rule-sets.js" */
/** @import { Context } from "../ui/types.js" */
/** @typedef {"move" | "turn" | "drop" | "lower" | "hold"} Move */

const TEACHING_TEXT = messages({ press: ["Press", "按"] });

/** Touch is taught again for Modern's further moves, if it was first taught without them. @param {Context} context @param {RuleSet} rules */
const courseOf = ({ devices }, rules) => (!devices.isTouch ? "keys" : rules.hasCoach ? "modern" : rules.name);

/** @param {Context} context @param {RuleSet} rules */
export function isUntaught(context, rules) {
  const { devices, settings, page, records } = context;
  const { taught } = settings.values;
  if (taught[courseOf(context, rules)] || devices.pads) return false;
  // With keys, whoever has finished a game knows them, and an article's reader came for the article.
  return devices.isTouch ? !taught.modern : page.standalone && !records.save;
}

/** @param {Context} context @param {RuleSet} rules */
export const markTaught = (context, rules) =>
  context.settings.edit("taught", courseOf(context, rules), () => true);

/** A move's gesture, keys or touch buttons. @param {Context} context @param {RuleSet} rules @param {Move} move */
export function howTo(context, rules, move) {
  const { devices, settings } = context;
  if (devices.usesGestures) return h("span", "how", ...(touchModule()?.gestureFor(context, move) ?? []));
  /** @param {Action} action @param {Action} instead */
  const either = (action, instead) => (rules.actions.includes(action) ? action : instead);
  /** @type {Record<Move, Action[]>} */
  const actions = {
    move: ["left", "right"],
    turn: [either("cw", "ccw")],
    drop: [either("hardDrop", "softDrop")],
    lower: ["softDrop"],
    hold: ["hold"],
  };
  const keys = bindingsOf(rules, "keys", settings.values);
  const caps = actions[move].map((action) =>
    h("kbd", {}, (!devices.isTouch && keyFor(context, action, keys)) || icon(action)),
  );
  return h("span", "how", wordsOf(context, TEACHING_TEXT)("press"), ...caps);
}
