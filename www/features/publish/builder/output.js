// The finished embed, in each form that a blog host may accept.
import { fill, h } from "../../../base/dom.js";
import { chooseLanguage } from "../../../base/text.js";
import { copyBox } from "../../../ui/copy-box.js";
import { wordsOf } from "../../../ui/text.js";
import { isLocal } from "../../../ui/site.js";
import { button } from "../../../ui/widgets.js";
import { CHOICES } from "./draft.js";
import { figureParts } from "./figure.js";
import { drawPicture } from "./picture.js";
import * as snippets from "./snippets.js";
import { BUILDER_TEXT } from "./text.js";

/** @typedef {import("./draft.js").Reading} Reading */

/** @param {import("./index.js").Bench} bench */
export function output(bench) {
  const { context, screen, t, draft, change } = bench;
  const body = h("div", "snippets");
  const tabs = CHOICES.format.map((format) =>
    button(t(format), () => change({ format }), { hidden: format === "figure" && draft.source === "mode" }),
  );

  /** @param {HTMLCanvasElement} canvas */
  function picture(canvas) {
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", t("picture"));
    const download = () => h("a", { href: canvas.toDataURL(), download: "stackwell.png" }).click();
    async function copy() {
      try {
        // Safari needs the item made during the click, so it is given a promise.
        const png = new Promise((resolve) => canvas.toBlob(resolve));
        await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
        context.notify(t("copied"));
      } catch {
        context.notify(t("downloadInstead"));
      }
    }
    const canCopy = "ClipboardItem" in window;
    return [
      canvas,
      h("div", "actions", button(t("download"), download), canCopy && button(t("copyPicture"), copy)),
    ];
  }

  /** @param {Reading} reading */
  function partsOf(reading) {
    if (draft.format === "figure") return figureParts(bench, reading);
    const { attributes, options } = reading;
    const language = chooseLanguage([draft.lang, context.look.language]);
    const words = wordsOf({ look: { language } }, BUILDER_TEXT);
    const label = options ? words("playDiagram") : words("playMode", words(draft.mode));
    const embed = { attributes, site: location.href, label };
    if (draft.format === "hugo")
      return [
        copyBox(context, t("inPost"), snippets.shortcode(embed), 3),
        copyBox(context, t("hugoFile"), snippets.shortcodeFile(embed), 6),
      ];
    if (draft.format !== "link") return [copyBox(context, t("inPost"), snippets[draft.format](embed), 11)];
    const { goal } = draft;
    const aim = goal === "lines" ? words("nLines", draft.lines.trim()) : goal && words(goal);
    const look = { theme: draft.theme || context.look.theme, language, caption: (options && aim) || label };
    return [
      copyBox(context, t("address"), snippets.link(embed), 4),
      ...picture(drawPicture(screen.node, options, look)),
    ];
  }

  return {
    node: h(
      "section",
      "output",
      h("h3", {}, t("format")),
      h("div", { class: "tabs", role: "group", "aria-label": t("format") }, ...tabs),
      body,
    ),
    /** Marks the chosen form, and withholds the old text until the new is ready. */
    arrange() {
      tabs.forEach((tab, index) =>
        tab.setAttribute("aria-pressed", String(CHOICES.format[index] === draft.format)),
      );
      body.inert = true;
    },
    /** @param {Reading | string} reading or why there is none */
    show(reading) {
      body.inert = false;
      if (typeof reading === "string") return fill(body, h("p", "about", reading));
      const warning = isLocal(location.href) && h("p", "caution", t("local"));
      fill(body, h("p", "about", t(`${draft.format}About`)), ...partsOf(reading), warning);
    },
  };
}
