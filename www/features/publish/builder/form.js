// The fields that say what to embed.
import { h, setText } from "../../../base/dom.js";
import { LANGUAGE_NAMES } from "../../../ui/settings-text.js";
import { labelled, select } from "../../../ui/widgets.js";
import { CHOICES } from "./draft.js";
import { holdControl, painterOf, textControl } from "../../../exercise/position/form.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {import("./index.js").Bench} bench */
export function form({ context, t, draft, change }) {
  /** @type {Map<string, { control: HTMLElement, note: HTMLElement }>} */
  const fields = new Map();

  /** @param {string} name @param {HTMLElement} control */
  function noteFor(name, control) {
    const note = h("p", { class: "fault", id: `fault-${name}`, "aria-live": "polite" });
    control.setAttribute("aria-describedby", note.id);
    fields.set(name, { control, note });
    return note;
  }

  /** @param {string} name @param {string} label @param {HTMLElement} control */
  const field = (name, label, control) =>
    h("div", `entry for-${name}`, labelled(label, control), noteFor(name, control));

  /**
   * @template {keyof typeof CHOICES} Name
   * @param {Name} name
   * @param {string} label
   * @param {(value: Draft[Name]) => string} nameOf
   */
  function choice(name, label, nameOf) {
    const values = /** @type {readonly Draft[Name][]} */ (/** @type {unknown} */ (CHOICES[name]));
    return field(
      name,
      label,
      select(values, nameOf, draft[name], (value) => change({ [name]: value })),
    );
  }

  /** @param {"fumen" | "lines"} name @param {string} label @param {Record<string, unknown>} attributes */
  function text(name, label, attributes) {
    const control = h(name === "fumen" ? "textarea" : "input", {
      spellcheck: "false",
      autocomplete: "off",
      autocapitalize: "off",
      oninput: () => change({ [name]: control.value }),
      ...attributes,
    });
    control.value = draft[name];
    return field(name, label, control);
  }

  function painter() {
    const { node } = painterOf(context, draft.board, 0, (_, rows) => change({ board: rows.join("/") }));
    return h("div", "entry for-board", node, noteFor("board", node));
  }

  const lines = text("lines", t("lineCount"), { type: "text", inputmode: "numeric" });
  const entries =
    draft.source === "mode"
      ? [choice("mode", t("mode"), (mode) => t(mode))]
      : [
          draft.source === "board"
            ? painter()
            : text("fumen", t("fumenField"), { rows: 5, placeholder: "v115@…" }),
          field(
            "queue",
            t("queue"),
            textControl(draft.queue, (queue) => change({ queue }), "TIOLJSZ"),
          ),
          field(
            "hold",
            t("hold"),
            holdControl(context, draft.hold, (hold) => change({ hold: /** @type {Draft["hold"]} */ (hold) })),
          ),
          choice("goal", t("goal"), (goal) => t(goal || "noGoal")),
          lines,
        ];
  const node = h(
    "div",
    "entries",
    ...entries,
    choice("rules", t("rules"), (rules) => t(rules || "modern")),
    choice("theme", t("theme"), (theme) => t(theme || "auto")),
    choice("lang", t("lang"), (lang) => (lang ? LANGUAGE_NAMES[lang] : t("auto"))),
  );

  return {
    node,
    /** Shows the fields that the draft calls for. */
    arrange: () => void (lines.hidden = draft.goal !== "lines"),
    /** Marks one field, or none. @param {string} [named] @param {string} [message] */
    showFault(named, message = "") {
      const atFault = named && fields.has(named) ? named : draft.source;
      for (const [name, { control, note }] of fields) {
        const shown = name === atFault ? message : "";
        setText(note, shown);
        if (name !== "board") control.setAttribute("aria-invalid", String(Boolean(shown)));
      }
    },
  };
}
