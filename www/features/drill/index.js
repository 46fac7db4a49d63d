// A drill, from the address or from the element's attributes. See docs/drills.md.
import { drillIn, termsOf } from "../../play/drills.js";
import { rowsIn } from "../../ui/drills/fields.js";
import { Dealer } from "./dealer.js";
import "./drill.css";
import { Session, dealFor } from "./session.js";

/** @param {import("../../ui/types.js").Page} page */
async function drillOf({ drill, fumen, rules, options: { board, queue, hold, goal } }) {
  const rows = board ?? (fumen && (await rowsIn(fumen, /^(build|match)$/i.test(goal ?? ""))).join("/"));
  return {
    ...(drill && drillIn(drill)),
    ...termsOf({ board: rows, queue, hold: hold === undefined ? "" : String(hold), goal, rules }),
  };
}

/** @type {import("../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const asked = termsOf(params);
  const given = Object.keys(asked).length > 0 ? asked : await drillOf(context.page);
  const dealer = new Dealer(signal);
  const dealt = await dealFor(context, dealer, given, context.page.options.seed);
  signal.throwIfAborted();
  return new Session(context, signal, dealer, dealt).open("", { isNew: true, countdown: params.countdown });
}
