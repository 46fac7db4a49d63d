import { h } from "../../base/dom.js";
import { within } from "../../base/lifetime.js";
import { bindingsOf, settingOf } from "../../play/rule-sets.js";
import { PLAYERS, bindablesOf } from "../../play/shared-keys.js";
import { commandName } from "../../ui/command-text.js";
import { button } from "../../ui/widgets.js";

/** @typedef {import("../../store/settings.js").Command} Command */

/**
 * @typedef {object} Device
 * @property {"keys" | "pad"} device
 * @property {string} prompt
 * @property {(code: string) => string} nameOf
 * @property {(target: HTMLElement, signal: AbortSignal, done: (code?: string) => void, command: Command) => void} capture
 *   gives no code if it gave up
 */

/** @param {import("./form.js").Form} form @param {import("./index.js").Whose} whose @param {Device} device */
export function bindingsPane(form, { name, choose }, device) {
  const all = bindablesOf(device.device);
  const shown = all.find((each) => each.name === name) ?? all[0];
  const choices = all.map((each) =>
    button(form.t(/** @type {"modernRules"} */ (`${each.name}Rules`)), () => choose(each.name), {
      "aria-pressed": each === shown,
    }),
  );
  return [h("div", "switcher", ...choices), ...bindingRows(form, shown, device)];
}

/** A row for each action, with its keys or pad buttons. @param {import("./form.js").Form} form @param {import("../../play/rule-sets.js").Bindable} rules @param {Device} device */
function bindingRows(form, rules, { device, prompt, nameOf, capture }) {
  const { context, t } = form;
  const setting = settingOf(rules, device);
  form.use(setting);
  const bindings = bindingsOf(rules, device, context.settings.values);
  const commands = /** @type {Command[]} */ (Object.keys(rules[device]));
  const describe = (/** @type {Command} */ command) => commandName(context, command, rules);
  // Two players share a keyboard, so each one's keys can clash with the other's.
  const inUse = (PLAYERS.includes(rules) ? PLAYERS : [rules]).flatMap((owner) =>
    Object.entries(bindingsOf(owner, device, context.settings.values)).map(([command, codes]) => {
      const name = describe(/** @type {Command} */ (command));
      return {
        name: owner === rules ? name : `${t(/** @type {"modernRules"} */ (`${owner.name}Rules`))} · ${name}`,
        codes,
      };
    }),
  );

  return commands.map((command) => {
    const codes = bindings[command] ?? [];
    /** @param {string} code @param {boolean} isBound */
    const save = (code, isBound) => {
      context.settings.edit(setting, command, (stored = rules[device][command] ?? []) =>
        isBound ? [...new Set([...stored, code])] : stored.filter((other) => other !== code),
      );
      form.screen.refresh();
    };
    const rivalOf = (/** @type {string} */ code) =>
      inUse.find((other) => other.name !== describe(command) && other.codes.includes(code))?.name;

    const chip = (/** @type {string} */ code) =>
      button(nameOf(code), () => save(code, false), {
        class: rivalOf(code) ? "chip clash" : "chip",
        "aria-label": t("remove", nameOf(code), describe(command)),
      });
    const warning = (/** @type {string} */ code) => {
      const rival = rivalOf(code);
      // A press goes to the first action that has it.
      const winner = inUse.find((other) => other.codes.includes(code))?.name;
      const words =
        winner === describe(command)
          ? t("winsOver", nameOf(code), rival ?? "")
          : t("losesTo", nameOf(code), winner ?? "");
      return rival && h("small", "warning", words);
    };

    function waitForPress() {
      if (add.textContent === prompt) return;
      const waiting = within(form.signal);
      const stop = () => {
        waiting.abort();
        add.textContent = "+";
      };
      add.textContent = prompt;
      add.focus();
      add.addEventListener("blur", stop, { signal: waiting.signal });
      capture(add, waiting.signal, (code) => (code ? save(code, true) : stop()), command);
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
