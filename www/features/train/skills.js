// The player's rating in each skill, their openers and their streak, for the page of progress.
import { h } from "../../base/dom.js";
import { SKILLS } from "../../engine/tables.js";
import { COUNTDOWN_MS } from "../../play/modes.js";
import { wordsOf } from "../../ui/text.js";
import { link } from "../../ui/widgets.js";
import { ownDay } from "../../game/blunders.js";
import { CATALOGUE, OPENERS } from "./drills.js";
import "./skills.css";
import { branchKey, progressIn } from "./stored.js";
import { prepare, streakOn } from "./today/routine.js";
import { TODAY_TEXT } from "./today/text.js";
import { DRILL_WORDS, wording } from "./text.js";

/** @import { Context } from "../../ui/types.js" */

/** The ratings at which a bar is empty and full. */
const SPAN = { min: 200, max: 2200 };

/** A skill or an opener, as a way into its drill. @param {Context} context @param {string} id @param {{ min: number, max: number, value: number }} bar @param {...import("../../base/dom.js").Child} figure */
function rowOf(context, id, bar, ...figure) {
  const name = h("span", {}, wording(context, CATALOGUE[id].name));
  const parts = h("span", {}, name, h("meter", { ...bar, "aria-hidden": true }), h("span", {}, ...figure));
  return link(context, parts, "drill", { id, countdown: COUNTDOWN_MS });
}

/** Hidden until something has been drilled. @param {Context} context */
export async function draw(context) {
  const [{ database }, t] = [context, wordsOf(context, { ...DRILL_WORDS, ...TODAY_TEXT })];
  await prepare(database);
  const skills = [...SKILLS, "t-spins"].flatMap((id) => {
    const [value, deviation] = progressIn(database, id).rating?.map(Math.round) ?? [];
    return value
      ? rowOf(context, id, { ...SPAN, value }, String(value), h("small", {}, ` ±${deviation}`))
      : [];
  });
  const openers = Object.entries(OPENERS).flatMap(([opener, { branches }]) => {
    const routes = branches.map((_, at) => progressIn(database, branchKey({ opener, number: at + 1 })));
    const [value, max] = [routes.filter(({ wins }) => wins > 0).length, routes.length];
    return routes.some(({ tries }) => tries > 0)
      ? rowOf(context, opener, { min: 0, max, value }, t("routes", value, max))
      : [];
  });
  const streak = streakOn(database, ownDay());
  const heading = h("h3", {}, t("skills"), streak > 0 && h("small", {}, ` · ${t("streak", streak)}`));
  return h(
    "section",
    { class: "skills", hidden: skills.length + openers.length === 0 },
    heading,
    ...skills,
    ...openers,
  );
}
