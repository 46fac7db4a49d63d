// The draft as a still figure: its options, its preview and its tag.
import { fill, h } from "../../../base/dom.js";
import { copyBox } from "../../../ui/copy-box.js";
import { explain } from "../../../ui/error-text.js";
import { contain } from "../../../figure/nested.js";
import { renderFigure } from "../../../figure/render.js";
import { button, labelled, select } from "../../../ui/widgets.js";
import { CHOICES } from "./draft.js";
import { figure as figureTag } from "./snippets.js";

/** @param {import("./draft.js").Draft} draft @param {import("./draft.js").Reading} reading */
function attributesOf({ size, view, caption, grid, mirror }, reading) {
  const attributes = { ...reading.attributes };
  // A figure is built piece by piece anyway.
  if (attributes.goal === "match") delete attributes.goal;
  const look = Object.entries({
    size: size.trim().replace(/^22$/, ""),
    view,
    caption: caption.trim(),
  }).filter(([, value]) => value);
  return {
    ...attributes,
    ...reading.look,
    ...Object.fromEntries(look),
    ...(grid && { grid: "" }),
    ...(mirror && { mirror: "" }),
  };
}

/** @param {import("./index.js").Bench} bench @param {import("./draft.js").Reading} reading */
export function figureParts({ context, t, draft, keep }, reading) {
  const [sample, result] = [contain(h("div", "figure-sample")), h("div", "field")];
  let edition = 0;

  /** @param {Partial<import("./draft.js").Draft>} changes */
  async function show(changes) {
    keep(changes);
    const [mine, attributes] = [++edition, attributesOf(draft, reading)];
    const look = { theme: context.look.theme, lang: context.look.language };
    const file = await renderFigure({ ...look, ...attributes }).catch((error) => ({ error }));
    if (mine !== edition) return;
    if (typeof file !== "string")
      return fill(
        result,
        h("p", { class: "fault", role: "alert" }, t("invalid", explain(context, file.error))),
      );
    const href = `data:image/svg+xml,${encodeURIComponent(file)}`;
    fill(sample, h(/** @type {"div"} */ ("stackwell-figure"), { ...look, ...attributes }));
    fill(
      result,
      copyBox(context, t("inPost"), figureTag({ attributes, site: location.href }), 6),
      button(t("downloadSvg"), () => h("a", { href, download: "stackwell.svg" }).click()),
    );
  }
  /** @param {string} label @param {HTMLElement} control */
  const entry = (label, control) => h("div", "entry", labelled(label, control));
  /** @param {"size" | "caption"} name */
  function text(name) {
    const control = h("input", {
      type: "text",
      value: draft[name],
      oninput: () => show({ [name]: control.value }),
    });
    return entry(t(name), control);
  }
  /** @param {"grid" | "mirror"} name */
  function flag(name) {
    const control = h("input", {
      type: "checkbox",
      checked: Boolean(draft[name]),
      onchange: () => show({ [name]: control.checked ? "on" : "" }),
    });
    return h("label", "entry flag", control, t(name));
  }
  const views = select(
    CHOICES.view,
    (view) => t(`${view || "auto"}View`),
    draft.view,
    (view) => show({ view }),
  );
  show({});
  return [
    sample,
    h(
      "div",
      "entries",
      text("size"),
      text("caption"),
      reading.attributes.fumen && entry(t("view"), views),
      h("div", "flags", flag("grid"), flag("mirror")),
    ),
    result,
  ];
}
