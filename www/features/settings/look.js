import { h } from "../../base/dom.js";
import { LARGEST_FILE_MB, WIDEST_STRIP, readStrip } from "../../view/own-skin.js";
import { Tiles, penOf, readColours, sizeCanvas } from "../../view/tiles.js";
import { button } from "../../ui/widgets.js";

/** The eight blocks in the chosen skin. @param {import("./form.js").Form} form */
function swatch({ context, screen }) {
  const size = Math.round(30 * devicePixelRatio);
  const canvas = h("canvas", "swatch");
  const tiles = new Tiles({ skin: context.look.skin(), colours: readColours(screen.node) }, size);
  sizeCanvas(canvas, size * 8, size);
  for (let kind = 1; kind <= 8; kind++) tiles.draw(penOf(canvas), kind, (kind - 1) * size, 0);
  return canvas;
}

/** @param {import("./form.js").Form} form */
export function lookPane(form) {
  const { context, t } = form;
  const fault = h("p", { class: "warning", role: "alert" });
  const picker = h("input", { type: "file", accept: "image/*", hidden: true, onchange: useImage });

  async function useImage() {
    const [file] = picker.files ?? [];
    const strip = file && (await readStrip(file));
    picker.value = "";
    if (!strip) return;
    if ("fault" in strip) {
      fault.textContent = t(strip.fault, file.name, strip.size ?? LARGEST_FILE_MB, WIDEST_STRIP);
      return;
    }
    context.settings.useOwnSkin(strip.png);
    form.onChange();
  }

  form.onChange = () => form.screen.refresh();
  return [
    form.choice("language"),
    form.choice("theme"),
    form.toggle("effects"),
    form.choice("skin"),
    h(
      "div",
      "field",
      swatch(form),
      button(t("chooseImage"), () => picker.click()),
      picker,
    ),
    fault,
    h("p", "about", t("imageNote")),
  ];
}
