// The embed builder: say what to embed, try it, and copy it.
import { h } from "../../base/dom.js";
import { messageOf, translator } from "../../base/text.js";
import copyBoxStyles from "../copy-box.css";
import { painterStyles } from "../painter/index.js";
import { button, sheet } from "../widgets.js";
import builderStyles from "./builder.css";
import { CHOICES, fieldOf, loadDraft, readDraft, saveDraft, switchTo } from "./draft.js";
import { form } from "./form.js";
import { output } from "./output.js";
import { Preview } from "./preview.js";
import { BUILDER_TEXT } from "./text.js";

export const styles = painterStyles + copyBoxStyles + builderStyles;

/** A stroke or a burst of typing rebuilds the preview once. */
const SETTLE_MS = 120;

/**
 * @typedef {object} Context what the builder's parts share
 * @property {import("../app.js").App} app
 * @property {(key: keyof typeof BUILDER_TEXT, ...values: string[]) => string} t
 * @property {import("./draft.js").Draft} draft
 * @property {(changes: Partial<import("./draft.js").Draft>) => void} change
 */

/** @param {import("../app.js").App} app @returns {import("../stack.js").Builder} */
export default function builder(app) {
  const draft = loadDraft(app.store);

  return (signal) => {
    const t = translator(BUILDER_TEXT, app.language);
    const context = { app, t, draft, change };
    const [fields, preview, result] = [form(context), new Preview(context), output(context)];
    let edition = 0;

    /** @param {Partial<import("./draft.js").Draft>} changes */
    function change(changes) {
      saveDraft(app.store, Object.assign(draft, changes));
      if (changes.source) app.screens.refresh();
      else update(changes.format ? 0 : SETTLE_MS);
    }

    /** @param {number} delay */
    async function update(delay) {
      const mine = ++edition;
      const isStale = () => mine !== edition || signal.aborted;
      fields.arrange();
      result.arrange();
      await new Promise((resolve) => setTimeout(resolve, delay));
      if (isStale()) return;
      try {
        const reading = await readDraft(draft, app.engine);
        if (!isStale()) show(reading);
      } catch (error) {
        if (!isStale()) showFault(error);
      }
    }

    /** @param {import("./draft.js").Reading} reading */
    function show(reading) {
      fields.showFault();
      if (reading.lacks === "fumen") preview.showNothing(t("needsFumen"));
      else preview.show(reading);
      result.show(reading.lacks ? t(reading.lacks === "fumen" ? "needsFumen" : "needsSolution") : reading);
    }

    /** @param {unknown} error */
    function showFault(error) {
      const field = fieldOf(error);
      const isCount = field === "goal" && draft.goal === "lines";
      const advice = field === "fumen" ? "badFumen" : field === "queue" ? "badQueue" : "invalid";
      fields.showFault(isCount ? "lines" : field, t(advice, messageOf(error)));
      preview.showNothing(t("needsMending"));
      result.show(t("needsMending"));
    }

    const tabs = CHOICES.source.map((source) =>
      button(t(source), () => change(switchTo(draft, source)), { "aria-pressed": source === draft.source }),
    );
    const sources = h("div", { class: "tabs", role: "group", "aria-label": t("source") }, ...tabs);
    const node = sheet(
      app,
      t("title"),
      h("div", "workbench", h("div", "setup", sources, fields.node), preview.node, result.node),
    );
    node.classList.add("builder");
    update(0);
    return { node };
  };
}
