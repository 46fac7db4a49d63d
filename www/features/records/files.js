import { h } from "../../base/dom.js";
import { ask } from "../../ui/question.js";
import { saveTextFile } from "../../ui/save-file.js";
import { button } from "../../ui/widgets.js";
import { examine, exportAll } from "./backup.js";
import { changeList } from "./changes.js";
import { LARGEST_FILE_MB, readTextFile } from "./text-file.js";

/** The buttons that open and save files. The warning outlives each rebuilding of the screen. */
export class Files {
  #warning = h("p", { class: "warning", role: "alert" });
  #context;
  #t;
  #screen;

  /** @param {import("../../ui/types.js").Context} context @param {import("./text.js").Translate} t @param {import("../../ui/screen.js").Screen} screen */
  constructor(context, t, screen) {
    this.#context = context;
    this.#t = t;
    this.#screen = screen;
  }

  render() {
    const [context, t] = [this.#context, this.#t];
    const save = () =>
      saveTextFile(
        `stackwell-${new Date().toISOString().slice(0, 10)}.json`,
        exportAll(context),
        "application/json",
      );
    const watch = (/** @type {string} */ replay) => context.navigate.go("replay", { replay, plays: true });
    return h(
      "section",
      "files",
      h(
        "div",
        "tabs",
        ...this.#opener(t("openReplay"), watch),
        button(t("export"), save),
        ...this.#opener(t("import"), (text, name) => this.#restore(text, name)),
      ),
      this.#warning,
      h("p", "about", t("backupAbout")),
    );
  }

  /** @param {Parameters<import("./text.js").Translate>[0]} fault @param {string} name @param {string | number} [detail] */
  #refuse(fault, name, detail = LARGEST_FILE_MB) {
    this.#warning.textContent = this.#t("refused", this.#t(fault, name, detail));
    this.#warning.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} label @param {(text: string, name: string) => unknown} use */
  #opener(label, use) {
    const open = async () => {
      const [file] = picker.files ?? [];
      if (!file) return;
      this.#warning.replaceChildren();
      const read = await readTextFile(file);
      picker.value = "";
      if ("fault" in read) this.#refuse(read.fault, file.name);
      else use(read.text, file.name);
    };
    const picker = h("input", { type: "file", hidden: true, onchange: open });
    return [button(label, () => picker.click()), picker];
  }

  /** @param {string} text @param {string} name */
  async #restore(text, name) {
    const [context, t] = [this.#context, this.#t];
    const examined = await examine(context, text);
    if (!("take" in examined && examined.take))
      return this.#refuse(Object(examined).fault, name, Object(examined).where);
    const take = (/** @type {boolean} */ withChoices) => {
      const outcome = examined.take(withChoices);
      this.#screen.refresh();
      if ("fault" in outcome) return this.#refuse(outcome.fault, name);
      context.notify(
        t("imported", name, examined.added) + (outcome.hasDroppedReplays ? t("fewerReplays") : ""),
      );
    };
    if (examined.changes.length === 0 && !examined.hasNewSkin) return take(false);
    ask(this.#screen, {
      title: t("importTitle"),
      about: h(
        "div",
        "importing",
        h("p", {}, t("importAbout", examined.added)),
        changeList(context, examined),
      ),
      keep: [t("recordsOnly"), () => take(false)],
      lose: [t("everything"), () => take(true)],
      cancel: t("cancel"),
    });
  }
}
