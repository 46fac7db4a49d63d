import { h } from "../base/dom.js";
import { messageOf } from "../base/text.js";
import { card, primary } from "./widgets.js";

const LOAD_FAULTS = /** @type {const} */ (["download", "blocked", "unsupported", "damaged"]);
const REPLAY_FAULTS = /** @type {const} */ (["not-a-replay", "cut-off", "corrupt", "newer", "mismatch"]);

/** @param {import("./app.js").App} app @param {unknown} error */
export function explain(app, error) {
  if (Object(error).code === "download" && location.protocol === "file:" && app.config.standalone)
    return app.t("onDisk");
  return app.t([...LOAD_FAULTS, ...REPLAY_FAULTS].find((code) => code === Object(error).code) ?? "badSetup");
}

/** Says what went wrong and what to do. @param {import("./app.js").App} app @param {unknown} error */
export function failure(app, error) {
  const { t } = app;
  const fault = LOAD_FAULTS.find((code) => code === Object(error).code);
  const node = card(
    t("cannotStart"),
    h(
      "div",
      { role: "alert" },
      h("p", {}, explain(app, error)),
      h("p", { class: "detail", lang: "en" }, messageOf(error)),
    ),
    fault === "download" && primary(t("tryAgain"), () => app.configure({ ...app.config })),
    !fault &&
      app.config.standalone &&
      primary(t("menu"), () => app.configure({ options: {}, lang: null, standalone: true })),
  );
  return { node };
}
