// Takes replay files, and lists the matches that have come from TETR.IO.
import { fill, h } from "../../../base/dom.js";
import { within } from "../../../base/lifetime.js";
import { filePicker } from "../../../ui/file-picker.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link } from "../../../ui/widgets.js";
import { startImporter } from "../../../workers/import.js";
import { takeFile } from "./files.js";
import "./import.css";
import { MATCHES, allMatches, ownSide } from "./stored.js";
import { nameChooser, occasionOf, scoreline } from "./summary.js";
import { IMPORT_TEXT } from "./text.js";

/** @import { Match } from "./stored.js" */

const LISTED = 30;
const NAMES_OFFERED = 3;

/** @param {Match[]} matches */
function commonestNames(matches) {
  const counts = new Map();
  for (const name of matches.flatMap(({ names }) => names)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one)).slice(0, NAMES_OFFERED);
}

/** Its private `files` are read at once. @type {import("../../../ui/types.js").Open} */
export async function open(context, { files: brought }, life) {
  const { navigate, database } = context;
  const t = wordsOf(context, IMPORT_TEXT);
  const news = h("p", { role: "status" });
  const troubles = h("div", { class: "troubles", role: "alert" });
  let [matches, listed] = [await allMatches(context), LISTED];
  let working = Promise.resolve();

  async function lookAgain() {
    matches = await allMatches(context);
    screen.refresh();
  }

  /** @param {File[]} files @param {"go" | "replace"} way to the one that opens */
  async function take(files, way) {
    const reading = within(life);
    const readTetrio = startImporter(reading.signal);
    /** @type {import("./files.js").Outcome[]} */
    const outcomes = [];
    troubles.replaceChildren();
    for (const file of files) {
      fill(news, t("reading", outcomes.length + 1, files.length));
      const outcome = await takeFile(context, readTetrio, file);
      if (life.aborted) return;
      outcomes.push(outcome);
      if (outcome.trouble && !(outcome.ownReplay && files.length === 1))
        troubles.append(
          h("p", {}, h("bdi", {}, file.name), h("span", outcome.id ? "about" : "warning", outcome.trouble)),
        );
    }
    reading.abort();
    const count = (/** @type {boolean | undefined} */ wanted) =>
      outcomes.filter(({ isNew }) => isNew === wanted).length;
    const tallies = /** @type {const} */ ([
      ["added", count(true)],
      ["already", count(false)],
      ["refused", count(undefined)],
    ]);
    fill(news, ...tallies.map(([name, many]) => files.length > 1 && many > 0 && t(name, many)));
    const [{ id, ownReplay }] = files.length === 1 ? outcomes : [{}];
    if (id) navigate[way]("match", { id });
    else if (ownReplay) navigate[way]("replay", { replay: ownReplay, plays: true });
  }

  function contents() {
    const all = matches.map(([, match]) => match);
    const own = all.find((match) => ownSide(context, match) >= 0);
    const ownNames = [...new Set(all.flatMap((match) => match.names[ownSide(context, match)] ?? []))];
    const row = (/** @type {[string, Match]} */ [id, match]) =>
      button(
        h("span", {}, scoreline(context, match), h("small", "about", occasionOf(context, t, match))),
        () => {
          for (const node of [news, troubles]) node.replaceChildren();
          navigate.go("match", { id });
        },
      );
    const takeNext = (/** @type {File[]} */ files) => (working = working.then(() => take(files, "go")));
    const mode = own?.rounds.flatMap(({ boards }) => boards)[0]?.stats.mode;
    return [
      h(
        "p",
        "about",
        t("invite"),
        !context.devices.isTouch && context.page.isHome && h("span", "drop", t("dropIt")),
      ),
      h(
        "div",
        "tabs",
        ...filePicker(t("choose"), takeNext, { isPrimary: true, takesMany: true }),
        own && link(context, t("progress"), "records", { kind: `tetrio-${mode}` }),
      ),
      news,
      troubles,
      all.length > 0 && nameChooser(context, t, own ? ownNames : commonestNames(all), ownNames, lookAgain),
      h("div", "matches", ...matches.slice(0, listed).map(row)),
      all.length > listed && button(t("earlier"), () => ((listed *= 2), screen.refresh())),
      h("p", "about", t("unaffiliated")),
    ];
  }

  const screen = new Screen(context, life, () => {
    const node = sheet(context, t("imports"), ...contents());
    node.classList.add("imports");
    return { node };
  });
  database.watch(MATCHES, life, lookAgain);
  // Files do not outlive the page, and going Back must not read them again.
  navigate.update({ files: undefined });
  if (brought?.[0] instanceof File) working = take(brought, "replace");
  return screen;
}
