// A drill, from the address or from the element's attributes. See docs/drills.md.
import { isLoadError } from "../../../engine/module.js";
import { readPasted } from "../../../exercise/position/pasted.js";
import { findSaved } from "../../../game/autosave.js";
import { drillIn, termsOf, textOf } from "../drills.js";
import "./drill.css";
import { DrillScreen } from "./screen.js";
import { DrillSource } from "./source.js";
import { DRILL_TEXT } from "./text.js";

/** @param {import("../../../ui/types.js").Page} page */
async function drillOf({ drill, fumen, rules, options: { board, queue, hold, goal } }) {
  const rows =
    board ?? (fumen && (await readPasted(fumen, /^(build|match)$/i.test(goal ?? ""))).chosen.join("/"));
  return {
    ...(drill && drillIn(drill)),
    ...termsOf({ board: rows, queue, hold: hold === undefined ? "" : String(hold), goal, rules }),
  };
}

/** Its private `seed` is that of the first round, and `set` the `count` of tries that a routine asks for `from` so many. @type {import("../../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const asked = termsOf(params);
  const given = Object.keys(asked).length > 0 ? asked : await drillOf(context.page);
  const source = new DrillSource(context, signal);
  const saved = findSaved(context, "drill", params, (terms) => textOf(terms) === textOf(given));
  const position = params.ended ?? saved;
  /** @param {import("./source.js").Dealt} dealt @param {import("../../../ui/types.js").Params} which */
  function begin(dealt, which) {
    signal.throwIfAborted();
    return new DrillScreen(context, signal, source, dealt, {
      original: params.original,
      set: params.set,
      ...which,
    }).open();
  }
  try {
    if (position)
      return begin(await source.dealAgain(given, position.more), {
        ...params,
        saved: saved && { id: saved.id },
      });
  } catch (error) {
    // After a failed download, the round can still open.
    if (signal.aborted || isLoadError(error)) throw error;
    if (saved) context.games.setAside(saved.id);
  }
  const seed = Number.isInteger(params.seed) ? params.seed : context.page.options.seed;
  const dealt = await source.deal(given, seed).catch((error) => {
    throw Object.assign(error, { heading: DRILL_TEXT.cannotDeal });
  });
  context.navigate.update({ seed: undefined });
  return begin(dealt, { isNew: true, countdown: params.countdown });
}
