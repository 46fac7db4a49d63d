import { h } from "../../base/dom.js";
import { formatCount, inLanguage } from "../../base/text.js";
import { formatDate } from "../../ui/chart.js";
import { copyBox } from "../../ui/copy-box.js";
import { filePicker } from "../../ui/file-picker.js";
import { ask } from "../../ui/question.js";
import { saveTextFile } from "../../ui/save-file.js";
import { readTextFile } from "../../ui/text-file.js";
import { button } from "../../ui/widgets.js";
import { LARGEST_BACKUP_MB } from "./backup-format.js";
import { examine, exportAll } from "./backup.js";
import { changeList, leftOutList } from "./changes.js";
import { spareReplays } from "./room.js";

/** The buttons that open and save files. What they say outlives each rebuilding of the screen. */
export class Files {
  #warning = h("p", { class: "warning", role: "alert" });
  #news = h("div", { class: "news", role: "status" });
  #isBusy = false;
  #context;
  #t;
  #screen;
  #lookAgain;

  /** @param {import("../../ui/types.js").Context} context @param {import("./text.js").Translate} t @param {import("../../ui/screen.js").Screen} screen @param {() => Promise<void>} lookAgain brings it up to date */
  constructor(context, t, screen, lookAgain) {
    this.#context = context;
    this.#t = t;
    this.#screen = screen;
    this.#lookAgain = lookAgain;
  }

  render() {
    const [context, t] = [this.#context, this.#t];
    const bring = (/** @type {File[]} */ files) => context.navigate.go("import", { files });
    return h(
      "section",
      "files",
      h(
        "div",
        "tabs",
        ...(context.navigate.has("import") ? filePicker(t("openReplay"), bring, { takesMany: true }) : []),
        button(t("export"), () => this.#export()),
        ...filePicker(t("import"), ([file]) => this.#work(() => this.#restore(file))),
      ),
      this.#warning,
      this.#news,
      h("p", "about", t("backupAbout")),
    );
  }

  /** Says that some play is only in memory, while it is. */
  renderTrouble() {
    const [{ problem }, t] = [this.#context.database, this.#t];
    if (!problem) return undefined;
    const ways = [
      button(t("exportNow"), () => this.#export()),
      problem === "full" && button(t("makeRoom"), () => this.#work(() => this.#offerRoom())),
    ];
    return h(
      "section",
      "trouble",
      h("p", {}, t(problem === "full" ? "isFull" : "isBlocked")),
      h("div", "tabs", ...ways),
    );
  }

  /** One job at a time, since a large profile takes seconds. @param {() => Promise<unknown>} job */
  async #work(job) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (const node of [this.#warning, this.#news]) node.replaceChildren();
    this.#screen.node.ariaBusy = "true";
    try {
      await job();
    } catch {
      this.#warn(this.#t("cannotOpen"));
    }
    this.#isBusy = false;
    this.#screen.node.ariaBusy = null;
  }

  #export() {
    return this.#work(async () => {
      const parts = await exportAll(this.#context);
      const stem = `stackwell-${new Date().toLocaleDateString("sv")}`;
      parts.forEach((text, index) => {
        const part = parts.length > 1 ? `-${index + 1}-of-${parts.length}` : "";
        saveTextFile(`${stem}${part}.json`, text, "application/json");
      });
      const [context, t] = [this.#context, this.#t];
      // A frame that may not store may not download either, and is never told so.
      const spare = context.database.problem === "blocked" ? parts : [];
      this.#tell(t("exported", stem), ...spare.map((text) => copyBox(context, t("noFile"), text)));
    });
  }

  async #offerRoom() {
    const [context, t] = [this.#context, this.#t];
    const { count, latest, drop } = await spareReplays(context);
    if (count === 0) return context.notify(t("noSpare"));
    const lose = async () => {
      await drop();
      context.notify(t(context.database.problem ? "stillFull" : "roomMade", count));
      await this.#lookAgain();
    };
    /** @returns {void} */
    const offer = (isExported = false) =>
      ask(this.#screen, {
        title: t("roomTitle"),
        about:
          (isExported ? t("exportDone") : "") +
          t("roomAbout", count, formatDate(latest, context.look.language)),
        keep: [t("exportFirst"), () => this.#export().then(() => offer(true))],
        lose: [t("dropReplays"), lose],
        cancel: t("cancel"),
      });
    offer();
  }

  /** @param {string} text @param {...Node} more */
  #tell(text, ...more) {
    this.#context.notify("");
    this.#news.replaceChildren(h("p", {}, text), ...more);
    this.#news.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  #warn(text) {
    this.#context.notify("");
    this.#warning.textContent = text;
    this.#warning.scrollIntoView({ block: "nearest" });
  }

  /** @param {Parameters<import("./text.js").Translate>[0]} fault @param {string} name @param {string | number} [detail] */
  #refuse(fault, name, detail = "") {
    this.#warn(this.#t("refused", this.#t(fault, name, detail)));
  }

  /** @param {File} file */
  async #restore(file) {
    const [context, t, { name }] = [this.#context, this.#t, file];
    const read = await readTextFile(file, LARGEST_BACKUP_MB);
    if ("fault" in read) return this.#refuse(read.fault, name, LARGEST_BACKUP_MB);
    context.notify(t("importing", name));
    const examined = await examine(context, read.text);
    // Import is as likely a button to try as the one beside it.
    if (examined.fault === "foreign" && /\.ttrm?$/i.test(name) && context.navigate.has("import"))
      return (context.notify(""), context.navigate.go("import", { files: [file] }));
    if (examined.fault) return this.#refuse(examined.fault, name, Object(examined).where);
    /** @param {boolean} prefersTheirs */
    const take = async (prefersTheirs) => {
      context.notify(t("importing", name));
      const outcome = await examined.take(prefersTheirs);
      if ("problem" in outcome) return this.#refuse(outcome.problem === "full" ? "noRoom" : "unsaved", name);
      await this.#lookAgain();
      const labels = outcome.unsaved.map(({ label }) => inLanguage(label, context.look.language));
      const others = outcome.others.map(({ part, count }) =>
        t("counted", inLanguage(part.label, context.look.language), formatCount(count)),
      );
      const done =
        t("imported", name, formatCount(outcome.games)) +
        (others.length > 0 ? t("alsoNew", others.join(t("comma"))) : "");
      if (labels.length > 0) this.#warn(t("partlyKept", done, labels.join(t("comma"))));
      else this.#tell(done);
    };
    const hasChoices = examined.changes.length + examined.replaced.length > 0;
    if (!hasChoices && examined.leftOut.length === 0) return take(true);
    context.notify("");
    const about = h(
      "div",
      "importing",
      h("p", {}, t("importAbout", formatCount(examined.games))),
      ...(examined.leftOut.length > 0
        ? [h("p", "warning", t("leftOut")), leftOutList(context, examined.leftOut)]
        : []),
      ...(hasChoices ? [h("p", {}, t("choicesAbout")), changeList(context, examined)] : []),
    );
    const taking = (/** @type {boolean} */ prefersTheirs) => () => this.#work(() => take(prefersTheirs));
    ask(
      this.#screen,
      hasChoices
        ? {
            title: t("importTitle"),
            about,
            keep: [t("recordsOnly"), taking(false)],
            lose: [t("everything"), taking(true)],
            cancel: t("cancel"),
          }
        : { title: t("importTitle"), about, keep: [t("cancel")], lose: [t("theRest"), taking(true)] },
    );
  }
}
