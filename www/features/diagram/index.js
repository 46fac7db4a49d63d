// The diagram that an element's attributes describe.
import { downloaded } from "../../engine/module.js";
import { Diagram } from "../../ui/diagram/index.js";

/** @type {import("../../ui/types.js").Open} */
export async function open(context, _, signal) {
  const { options, fumen } = context.page;
  /** @type {import("../../ui/diagram/index.js").Content} */
  let content = { options, pages: [] };
  if (fumen || /^match$/i.test(options.goal ?? "")) {
    const { readDiagram } = await downloaded("fumen", import("../../engine/fumen.js"));
    const { board, queue, hold, goal } = options;
    const read = await readDiagram({ fumen, board, queue, hold, goal });
    signal.throwIfAborted();
    content = { options: { ...options, ...read.options }, pages: read.pages };
  }
  return new Diagram(context, signal, content).open("", { isNew: true });
}
