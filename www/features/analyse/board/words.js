// What the coach says of a move.

/** @import { TurningPoint, Verdict } from "../../../engine/coach.js" */
/** @import { Translate } from "./coaching-text.js" */

/** @param {Translate} t @param {Verdict} verdict */
export const gradeOf = (t, { book, grade }) => t(book ? "bookGrade" : `${grade}Grade`);

/** Its reason, and what it cost. @param {Translate} t @param {Verdict} verdict */
export function commentOn(t, { book, reason, better, aim, cost }) {
  if (book) return t("isBook", t(/** @type {"dt"} */ (book)));
  if (!reason) return t(better ? "isGood" : "isBest");
  return t(reason) + (reason === "toppedOut" ? "" : t(`${aim}Cost`, Math.max(0.1, cost).toFixed(1)));
}

/** One sentence: how things stood, and what the move did. @param {Translate} t @param {TurningPoint} point @param {Verdict} [verdict] */
export function whatWentWrong(t, { height, coming, openColumns, piecesLeft, isSavable }, verdict) {
  if (!isSavable) return t("hopeless", coming, piecesLeft);
  if (openColumns) return t("tower", height, openColumns);
  const scene = t(coming > 0 ? "pressed" : "high", height, coming);
  const fault = verdict?.reason && t(verdict.reason);
  return fault ? t("andThen", scene, fault[0].toLowerCase() + fault.slice(1)) : t("stillAWay", scene);
}
