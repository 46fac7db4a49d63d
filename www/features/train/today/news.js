// The line on the title's card: what waits today.
import { h } from "../../../base/dom.js";
import { weakestSkill } from "../../../engine/training.js";
import { dueBlunders, ownDay } from "../../../game/blunders.js";
import { wordsOf } from "../../../ui/text.js";
import { CATALOGUE } from "../drills.js";
import { wording } from "../text.js";
import { attackOf, prepare, routineOn, skillsIn, standingsOf, streakOn } from "./routine.js";
import { TODAY_TEXT } from "./text.js";

/** @param {import("../../../ui/types.js").Context} context */
export async function draw(context) {
  const [{ database }, t, day] = [context, wordsOf(context, TODAY_TEXT), ownDay()];
  await prepare(database);
  async function waiting() {
    const routine = routineOn(database, day);
    const done =
      routine &&
      (await standingsOf(database, day, routine)).filter(({ isDone, isSkipped }) => isDone && !isSkipped)
        .length;
    if (routineOn(database, day)?.isDone) return t("finished");
    if (routine) return t("underway", done ?? 0, routine.steps.length);
    const { length } = await dueBlunders(database, day);
    const { id } = weakestSkill(skillsIn(database), await attackOf(database));
    return length > 0 ? t("waiting", length) : t("weakestNow", wording(context, CATALOGUE[id].name));
  }
  const [words, streak] = [await waiting(), streakOn(database, day)];
  return h("span", {}, words, streak > 0 && ` · ${t("streak", streak)}`);
}
