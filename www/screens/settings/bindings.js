import { h } from "../../base/dom.js";
import { commandName } from "../command-text.js";
import { button } from "../widgets.js";

/** @typedef {import("../../store/settings.js").Command} Command */

/**
 * @typedef {object} Device
 * @property {"modernKeys" | "classicKeys" | "modernPad" | "classicPad"} setting
 * @property {string} prompt
 * @property {(code: string) => string} nameOf
 * @property {(target: HTMLElement, signal: AbortSignal, done: (code?: string) => void) => void} capture
 *   gives no code if it gave up
 */

/** Chooses whose bindings are shown, and outlives each rebuilding of the form. @param {import("../app.js").App} app */
export function ruleSetSwitch(app) {
  const ruleSet = {
    isClassic: app.mode === "classic",
    /** @param {import("./form.js").Form} form */
    render({ t }) {
      const choice = (/** @type {boolean} */ isClassic) =>
        button(
          t(isClassic ? "classicRules" : "modernRules"),
          () => {
            ruleSet.isClassic = isClassic;
            app.screens.refresh();
          },
          { "aria-pressed": ruleSet.isClassic === isClassic },
        );
      return h("div", "switcher", choice(false), choice(true));
    },
  };
  return ruleSet;
}

/** A row for each action, with its keys or pad buttons. @param {import("./form.js").Form} form @param {Device} device */
export function bindingRows(form, { setting, prompt, nameOf, capture }) {
  const { app, t } = form;
  const bindings = form.use(setting);
  const commands = /** @type {Command[]} */ (Object.keys(bindings));
  const describe = (/** @type {Command} */ command) =>
    commandName(app, command, setting.startsWith("classic"));

  return commands.map((command) => {
    const codes = bindings[command] ?? [];
    const save = (/** @type {string[]} */ wanted) => {
      form.set(setting, { ...bindings, [command]: [...new Set(wanted)] });
      app.screens.refresh();
    };
    const rivalOf = (/** @type {string} */ code) =>
      commands.find((other) => other !== command && bindings[other]?.includes(code));

    const chip = (/** @type {string} */ code) =>
      button(nameOf(code), () => save(codes.filter((other) => other !== code)), {
        class: rivalOf(code) ? "chip clash" : "chip",
        "aria-label": t("remove", nameOf(code), describe(command)),
      });
    const warning = (/** @type {string} */ code) => {
      const rival = rivalOf(code);
      return rival && h("small", "warning", t("conflict", nameOf(code), describe(rival)));
    };

    function waitForPress() {
      if (add.textContent === prompt) return;
      const waiting = new AbortController();
      const stop = () => {
        waiting.abort();
        add.textContent = "+";
      };
      add.textContent = prompt;
      add.focus();
      add.addEventListener("blur", stop, { signal: waiting.signal });
      form.signal.addEventListener("abort", stop, { signal: waiting.signal });
      capture(add, waiting.signal, (code) => (code ? save([...codes, code]) : stop()));
    }
    const add = button("+", waitForPress, { "aria-label": t("add", describe(command)) });

    return h(
      "div",
      { class: "field", "data-command": command },
      h("span", {}, describe(command), ...codes.map(warning)),
      h("div", "chips", ...codes.map(chip), add),
    );
  });
}
