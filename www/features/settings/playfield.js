// The grid, the ghost, the board's size and its figures, beside a board that shows them.
import { h } from "../../base/dom.js";
import { onAbort } from "../../base/lifetime.js";
import { Game } from "../../engine/index.js";
import { statsOf, sceneOf } from "../../play/modes.js";
import { RULE_SETS } from "../../play/rule-sets.js";
import { seatOf } from "../../play/seat.js";
import { wordsOf } from "../../ui/text.js";
import { button } from "../../ui/widgets.js";
import { Stage } from "../../view/stage.js";
import { VIEW_TEXT } from "../../view/text.js";

const SAMPLE = { mode: "sprint", board: "......S.../J.....SSL./JJJ...OOL./IIII.ZOOL.", queue: "TZ", seed: 1 };
const OPTIONAL = /** @type {const} */ ([
  "stopwatch",
  "pace",
  "pieces",
  "lines",
  "level",
  "pps",
  "apm",
  "kpp",
  "faults",
]);

/** @param {import("./form.js").Form} form */
export function playfieldPane(form) {
  const { context, t, signal } = form;
  const { settings, look } = context;
  const rules = RULE_SETS.modern;
  const { stage, game, read } = seatOf(new Game(SAMPLE), new Stage());
  onAbort(signal, () => (stage.dispose(), game.free()));
  stage.node.inert = true;

  /** @param {Partial<import("./form.js").Values>} [unsettled] what a slider is passing through */
  function show(unsettled) {
    const values = { ...settings.values, ...unsettled };
    stage.show(
      sceneOf({ settings: { values }, look }, rules, read(), statsOf(context, "sprint", rules, true)),
      read,
    );
  }
  form.onChange = show;
  show();

  const hidden = form.use("hiddenFigures");
  /** @param {(typeof OPTIONAL)[number]} name */
  function figureSwitch(name) {
    const flip = () => {
      const isHidden = settings.values.hiddenFigures[name] ? undefined : true;
      // The two clocks go by one name.
      for (const each of name === "stopwatch" ? [name, "time"] : [name])
        settings.edit("hiddenFigures", each, () => isHidden);
      node.setAttribute("aria-pressed", String(!isHidden));
      show();
    };
    const node = button(wordsOf(context, VIEW_TEXT)(name), flip, { "aria-pressed": !hidden[name] });
    return node;
  }
  const amounts = /** @type {const} */ (["ghostStrength", "boardSize"]).map((name) =>
    form.amount(name, "%", undefined, (value) => show({ [name]: value })),
  );
  const figures = h(
    "div",
    { class: "tabs", role: "group", "aria-label": t("figures") },
    ...OPTIONAL.map(figureSwitch),
  );
  const fields = h(
    "div",
    {},
    form.choice("grid"),
    ...amounts,
    form.toggle("details"),
    h("h3", {}, t("figures")),
    figures,
  );
  return [h("div", "playfield", h("div", "sample", stage.node), fields)];
}
