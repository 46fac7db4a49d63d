import { h, svg } from "../base/dom.js";
import { unfinishedGame } from "./pause.js";
import { describeBest } from "./result-text.js";
import { button, primary, withKey } from "./widgets.js";

/** The seven pieces in a row. @param {import("./app.js").App} app */
function parade({ engine, isLoaded }) {
  const blocks = [..."ijlostz"].flatMap((letter, index) => {
    const shape = isLoaded ? engine.shapeOf(index + 1, true) : 0;
    // Three pieces stand centred under four.
    const [left, top] = index < 4 ? [index * 5, 0] : [(index - 4) * 5 + 2.5, 4];
    return Array.from({ length: 16 }, (_, bit) => bit)
      .filter((bit) => shape & (1 << bit))
      .map((bit) =>
        svg("rect", { class: letter, x: left + (bit & 3), y: top + (bit >> 2), width: 0.86, height: 0.86 }),
      );
  });
  return svg("svg", { class: "logo", viewBox: "0 0 19 8", "aria-hidden": true }, ...blocks);
}

/** @param {import("./app.js").App} app @returns {import("./stack.js").Screen} */
export function classicTitle(app) {
  const { t } = app;
  const showKeys = () => app.open(import("./help.js"));
  const back = () => app.chooseMode("marathon");
  const node = h(
    "div",
    "screen classic-title",
    h(
      "div",
      "menu",
      h("h1", {}, `Stackwell ${t("classic")}`),
      parade(app),
      h("p", "about", t("classicAbout")),
      h("p", "best", describeBest(app)),
      withKey(
        primary(t("classicStart"), () => app.launch()),
        t("space"),
      ),
      unfinishedGame(app),
      withKey(button(t("classicKeys"), showKeys), "R"),
      button(t("settings"), () => app.open(import("./settings/index.js"))),
      withKey(button(t("menu"), back), "Esc"),
    ),
  );
  return { node, back, onKey: (event) => event.code === "KeyR" && !event.repeat && showKeys() };
}
