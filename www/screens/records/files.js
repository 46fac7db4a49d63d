import { h } from "../../base/dom.js";
import { button } from "../widgets.js";
import { exportAll, importAll } from "./backup.js";
import { LARGEST_FILE_MB, readTextFile, saveTextFile } from "./text-file.js";

/**
 * The buttons that open and save files.
 * @param {import("../app.js").App} app
 * @param {import("./text.js").Translate} t
 * @param {(name: string, added: number) => void} onImport
 */
export function files(app, t, onImport) {
  const warning = h("p", { class: "warning", role: "alert" });
  /** @param {Parameters<typeof t>[0]} fault @param {string} name */
  function refuse(fault, name) {
    warning.textContent = t("refused", t(fault, name, LARGEST_FILE_MB));
    warning.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} label @param {(text: string, name: string) => unknown} use */
  function opener(label, use) {
    const picker = h("input", { type: "file", hidden: true, onchange: open });
    async function open() {
      const [file] = picker.files ?? [];
      if (!file) return;
      warning.replaceChildren();
      const read = await readTextFile(file);
      picker.value = "";
      if ("fault" in read) refuse(read.fault, file.name);
      else use(read.text, file.name);
    }
    return [button(label, () => picker.click()), picker];
  }

  /** @param {string} text @param {string} name */
  async function restore(text, name) {
    const outcome = await importAll(app, text);
    if ("fault" in outcome) refuse(outcome.fault, name);
    else onImport(name, outcome.added);
  }

  const save = () => saveTextFile(`stackwell-${new Date().toISOString().slice(0, 10)}.json`, exportAll(app));
  return h(
    "section",
    "files",
    h(
      "div",
      "tabs",
      ...opener(t("openReplay"), (text) => app.watch(text)),
      button(t("export"), save),
      ...opener(t("import"), restore),
    ),
    warning,
    h("p", "about", t("backupAbout")),
  );
}
