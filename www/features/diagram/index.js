// The diagram that an element's attributes describe.
import { downloaded } from "../../engine/module.js";
import { Diagram } from "../../ui/diagram/index.js";

/** @type {import("../../ui/types.js").Open} */
export async function open(context, _, signal) {
  const { rules, fumen, fumenPage = "1" } = context.page;
  const options = { ...context.page.options, rules };
  const { board, queue, hold, goal } = options;
  const isToBuild = /^(match|build)$/i.test(goal ?? "");
  /** @type {import("../../ui/diagram/index.js").Content} */
  let content = { options, pages: [] };
  if (fumen || isToBuild) {
    const { openDiagram } = await downloaded("fumen", import("../../engine/fumen.js"));
    const readFrom = await openDiagram({ fumen, board, queue, hold, goal });
    signal.throwIfAborted();
    /** @param {number} page @returns {typeof content} */
    const from = (page) => {
      const read = readFrom(page);
      // Steps that solve a goal are its answer, and not places to start from.
      const hasStarts = !goal || (isToBuild && !read.pages.some(({ piece }) => piece));
      return {
        ...read,
        follow: read.options.target && read.follow,
        options: { ...options, goal: undefined, ...read.options },
        page,
        from: hasStarts ? from : undefined,
      };
    };
    content = from(Number(fumenPage) - 1);
  }
  return new Diagram(context, signal, content).open("", { isNew: true });
}
