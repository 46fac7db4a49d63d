// A clear, in words.
import { h } from "../../base/dom.js";
import { messages, translator } from "../../base/text.js";

/** @import { Language } from "../../base/text.js" */
/** @import { LockEvent } from "../../engine/types.js" */

export const CLEAR_TEXT = messages({
  single: ["Single", "单消"],
  double: ["Double", "双消"],
  triple: ["Triple", "三消"],
  quad: ["Quad", "消四"],
  mini: ["Mini {0}-spin", "Mini {0}-Spin"],
  full: ["T-spin", "T-Spin"],
  backToBack: ["Back-to-back", "B2B"],
  chain: ["B2B", "B2B"],
  comboUnit: ["Combo", "连击"],
  surge: ["Surge", "蓄力"],
  combo: ["Combo {0}", "{0} 连击"],
  perfectClear: ["Perfect clear", "全消"],
  levelUp: ["Level up", "升级"],
});

const CLEARS = /** @type {const} */ (["single", "double", "triple", "quad"]);

/** The spin and the lines, where each is worth naming. @param {LockEvent} lock @param {Language} language */
function namesOf({ kind, lines, spin }, language) {
  const t = translator(CLEAR_TEXT, language);
  const isNamed = lines > (spin === "none" ? 1 : 0);
  return [
    spin === "none" ? "" : t(spin, "IJLOSTZ"[kind - 1]),
    isNamed ? t(CLEARS[Math.min(lines, 4) - 1]) : "",
  ];
}

/** For a screen reader. @param {LockEvent} lock @param {Language} language */
export function describeClear(lock, language) {
  const t = translator(CLEAR_TEXT, language);
  const { perfectClear, backToBack, combo } = lock;
  const name = namesOf(lock, language).join(" ").trim();
  return [
    perfectClear && t("perfectClear"),
    name,
    backToBack && t("backToBack"),
    combo > 0 && t("combo", combo),
  ]
    .filter(Boolean)
    .join(", ");
}

/** For a glance: the name, then each count in a colour of its own. @param {LockEvent} lock @param {import("../stage.js").Scene} scene */
export function calloutOf(lock, { language, stats }) {
  const t = translator(CLEAR_TEXT, language);
  const { perfectClear, backToBack, combo, attack, chain = 0, surge } = lock;
  const [spin, lines] = namesOf(lock, language);
  /** @param {string} name @param {string} figure @param {string} [unit] */
  const count = (name, figure, unit) => h("p", name, h("b", {}, figure), unit && ` ${unit}`);
  return [
    spin && h("span", "spin", spin),
    perfectClear ? h("strong", {}, t("perfectClear")) : lines && h("strong", {}, lines),
    backToBack && count("chain", `×${Math.max(1, chain - 1)}`, t("chain")),
    combo > 0 && count("combo", String(combo), t("comboUnit")),
    Boolean(surge) && count("chain", String(surge), t("surge")),
    attack > 0 && stats.some(({ name }) => name === "apm") && count("sent", `+${attack}`),
  ].filter(Boolean);
}
