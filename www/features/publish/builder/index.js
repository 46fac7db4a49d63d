// The embed builder: say what to embed, try it, and copy it.
import { h } from "../../../base/dom.js";
import { explain } from "../../../ui/error-text.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button } from "../../../ui/widgets.js";
import { DRAFT, CHOICES, fieldOf, loadDraft, readDraft, saveDraft, switchTo } from "./draft.js";
import { form } from "./form.js";
import { output } from "./output.js";
import { Preview } from "./preview.js";
import { BUILDER_TEXT } from "./text.js";
import "./builder.css";

/** A stroke or a burst of typing rebuilds the preview once. */
const SETTLE_MS = 120;

/**
 * @typedef {object} Bench what the builder's parts share
 * @property {import("../../../ui/types.js").Context} context
 * @property {Screen} screen
 * @property {import("../../../ui/text.js").Words<keyof typeof BUILDER_TEXT>} t
 * @property {import("./draft.js").Draft} draft
 * @property {AbortSignal} signal
 * @property {(changes: Partial<import("./draft.js").Draft>) => void} keep stores what needs no new reading
 * @property {(changes: Partial<import("./draft.js").Draft>) => void} change
 */

/** @type {import("../../../ui/types.js").Open} */
export function open(context, _, life) {
  const { store } = context;
  const t = wordsOf(context, BUILDER_TEXT);
  store.watch(DRAFT, life, () => screen.refresh());

  /** @type {Screen} */
  const screen = new Screen(context, life, (signal) => {
    const draft = loadDraft(store);
    const bench = { context, screen, t, draft, signal, keep, change };
    const [fields, preview, result] = [form(bench), new Preview(bench), output(bench)];
    let edition = 0;

    /** @param {Partial<import("./draft.js").Draft>} changes */
    function keep(changes) {
      Object.assign(draft, changes);
      if (Object.keys(changes).length > 0) saveDraft(store, changes);
    }

    /** @param {Partial<import("./draft.js").Draft>} changes */
    function change(changes) {
      keep(changes);
      if (changes.source) screen.refresh();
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
        const reading = await readDraft(draft);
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
      const isDownload = Object(error).code === "download";
      const field = fieldOf(error);
      const isCount = field === "goal" && draft.goal === "lines";
      const why = isDownload ? explain(context, error) : t("needsMending");
      if (isDownload) fields.showFault();
      else if (isCount) fields.showFault("lines", t("badLines"));
      else fields.showFault(field, t("invalid", explain(context, error)));
      preview.showNothing(why, isDownload && button(t("tryAgain"), () => update(0)));
      result.show(why);
    }

    const tabs = CHOICES.source.map((source) =>
      button(t(source === "mode" ? "wholeGame" : source), () => change(switchTo(draft, source)), {
        "aria-pressed": source === draft.source,
      }),
    );
    const sources = h("div", { class: "tabs", role: "group", "aria-label": t("source") }, ...tabs);
    const node = sheet(
      context,
      t("title"),
      h("div", "workbench", h("div", "setup", sources, fields.node), preview.node, result.node),
    );
    node.classList.add("builder");
    update(0);
    return { node };
  });
  return screen;
}
