import { fill } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { button } from "./widgets.js";

/** The buttons beside the well. Each has a key, so Tab passes them by and leaves the game. @param {import("./app.js").App} app */
export function showTools(app) {
  /** @param {"pause" | "undo" | "redo" | "hint"} name @param {() => void} action */
  const tool = (name, action) =>
    button(icon(name), action, {
      class: name === "redo" ? "icon minor" : "icon",
      tabindex: -1,
      "aria-label": app.t(name),
      title: app.t(name),
    });
  const rewinds = /** @type {const} */ (["undo", "redo"]).map((way) =>
    tool(way, () => app.match?.rewind(way)),
  );
  if (app.stage.tools.contains(app.screens.focused)) app.screens.focus();
  fill(
    app.stage.tools,
    tool("pause", () => app.pause()),
    ...(app.mode === "practice" ? [...rewinds, tool("hint", () => app.match?.hint())] : []),
  );
}
