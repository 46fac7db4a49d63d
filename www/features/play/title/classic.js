import { h } from "../../../base/dom.js";
import { shapeOf } from "../../../engine/index.js";
import { keyName } from "../../../ui/command-text.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link, withKey } from "../../../ui/widgets.js";
import { drawStill, stillNode } from "../../../view/still.js";
import { rowsOfShape } from "../../../view/position.js";
import { FULL_TEXT } from "./text.js";

/** The seven pieces: three stand centred under four. */
function parade() {
  const cells = Array.from({ length: 8 }, () => Array(19).fill("."));
  [..."IJLOSTZ"].forEach((letter, index) => {
    const rows = rowsOfShape(letter, shapeOf(index + 1, true));
    const [left, top] = index < 4 ? [index * 5, 0] : [(index - 4) * 5 + 3, 4];
    rows.forEach((row, y) => cells[top + y + (rows.length < 3 ? 1 : 0)].splice(left, row.length, ...row));
  });
  return stillNode(drawStill({ board: cells.map((row) => row.join("")) }), { class: "logo" });
}

/** @param {import("./index.js").Title} title @returns {import("../../../ui/screen.js").Menu} */
export function classicTitle(title) {
  const { context } = title;
  const t = wordsOf(context, FULL_TEXT);
  const params = { rules: title.rules?.name };
  const keys = link(context, t("classicKeys"), "help", params);
  const back = title.isSingle ? undefined : () => title.choose({ mode: "marathon" });
  const node = h(
    "div",
    "screen classic-title",
    h(
      "div",
      "menu",
      h("h1", {}, `Stackwell ${t("classic")}`),
      parade(),
      h("p", "about", t("classicAbout")),
      h("p", "best", title.best),
      ...title.beginnings(t("classicStart"), t("space")),
      keys && withKey(keys, keyName(context, "KeyR")),
      link(context, t("settings"), "settings", params),
      back && withKey(button(t("menu"), back), "Esc"),
    ),
  );
  /** @param {KeyboardEvent} event */
  function onKey({ code, repeat }) {
    if (code === "KeyR" && !repeat && keys) keys.click();
    return code === "KeyR";
  }
  return { node, back, onKey };
}
