import { h } from "../../base/dom.js";
import { LARGEST_FILE_MB, WIDEST_STRIP, readStrip } from "../../view/own-skin.js";
import { Tiles, penOf, readColours, sizeCanvas } from "../../view/tiles.js";
import { SKIN_VERSION } from "../appearance.js";
import { button } from "../widgets.js";

/** Each language goes by its own name, so that it can be found from the other. */
const LANGUAGE_NAMES = { en: "English", "zh-CN": "简体中文" };

/** The eight blocks in the chosen skin. @param {import("../app.js").App} app */
function swatch(app) {
  const size = Math.round(30 * devicePixelRatio);
  const canvas = h("canvas", "swatch");
  const tiles = new Tiles({ skin: app.appearance.skin(false), colours: readColours(app.root) }, size);
  sizeCanvas(canvas, size * 8, size);
  for (let kind = 1; kind <= 8; kind++) tiles.draw(penOf(canvas), kind, (kind - 1) * size, 0);
  return canvas;
}

/** @param {import("./form.js").Form} form */
export function lookPane(form) {
  const { app, t } = form;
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
    app.store.write("skin", SKIN_VERSION, strip);
    await app.appearance.loadOwnSkin();
    form.set("skin", "own");
  }

  form.onChange = () => app.screens.refresh();
  return [
    form.choice("language", (language) => (language === "auto" ? t("auto") : LANGUAGE_NAMES[language])),
    form.choice("theme", t),
    form.toggle("effects"),
    form.choice("skin", t),
    h(
      "div",
      "field",
      swatch(app),
      button(t("chooseImage"), () => picker.click()),
      picker,
    ),
    fault,
    h("p", "about", t("imageNote")),
  ];
}
