// A drill, from the address or from the element's attributes. See docs/drills.md.
import { isLoadError } from "../../engine/module.js";
import { drillIn, termsOf, textOf } from "../../play/drills.js";
import { holdDrills } from "../../store/drills.js";
import { rowsIn } from "../../ui/drills/fields.js";
import { findSaved } from "../../ui/game/sitting.js";
import { Dealer } from "./dealer.js";
import { dealAgain, dealFor } from "./dealt.js";
import "./drill.css";
import { Session } from "./session.js";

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
  await holdDrills(context.database);
  const asked = termsOf(params);
  const given = Object.keys(asked).length > 0 ? asked : await drillOf(context.page);
  const dealer = new Dealer(signal);
  const saved = findSaved(context, "drill", params, (terms) => textOf(terms) === textOf(given));
  const position = params.ended ?? saved;
  /** @param {import("./dealt.js").Dealt} dealt @param {import("../../ui/types.js").Params} which */
  const begin = (dealt, which) => {
    signal.throwIfAborted();
    return new Session(context, signal, dealer, dealt).open("drill", which);
  };
  try {
    if (position)
      return begin(await dealAgain(dealer, given, position.more), {
        ...params,
        saved: saved && { id: saved.id },
      });
  } catch (error) {
    // After a failed download, the round can still open.
    if (signal.aborted || isLoadError(error)) throw error;
    if (saved) context.games.setAside(saved.id);
  }
  const dealt = await dealFor(context, dealer, given, context.page.options.seed);
  return begin(dealt, { isNew: true, countdown: params.countdown });
}
