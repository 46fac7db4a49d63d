// The player's rating in each skill, for the page of progress.
import { h } from "../../base/dom.js";
import { SKILLS } from "../../engine/tables.js";
import { COUNTDOWN_MS } from "../../play/modes.js";
import { wordsOf } from "../../ui/text.js";
import { link } from "../../ui/widgets.js";
import { CATALOGUE } from "./drills.js";
import "./skills.css";
import { holdDrills, progressIn } from "./stored.js";
import { DRILL_WORDS, wording } from "./text.js";

/** The ratings at which a bar is empty and full. */
const SPAN = { min: 600, max: 2200 };

/** Nothing, until one has been rated. @param {import("../../ui/types.js").Context} context */
export async function draw(context) {
  await holdDrills(context.database);
  const rows = [...SKILLS, "t-spins"].flatMap((id) => {
    const [points, deviation = 0] = progressIn(context.database, id).rating?.map(Math.round) ?? [];
    const name = wording(context, CATALOGUE[id].name);
    const parts = [
      h("span", {}, name),
      h("meter", { ...SPAN, value: points, "aria-hidden": true }),
      h("span", {}, String(points), h("small", {}, ` ±${deviation}`)),
    ];
    return points ? [link(context, h("span", {}, ...parts), "drill", { id, countdown: COUNTDOWN_MS })] : [];
  });
  return h(
    "section",
    { class: "skills", hidden: rows.length === 0 },
    h("h3", {}, wordsOf(context, DRILL_WORDS)("skills")),
    ...rows,
  );
}
