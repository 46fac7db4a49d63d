// A figure's options, from attributes or from a program.
import { notInRange, notOneOf, refusal } from "../engine/errors.js";
import { GOALS, RULES } from "../engine/tables.js";

export const VIEWS = /** @type {const} */ (["page", "merged", "all", "steps", "loop"]);
export const OPTIONS = [
  ...["fumen", "board", "queue", "hold", "goal", "mirror", "page", "view", "delay", "columns"],
  ...["size", "height", "grid", "background", "caption", "alt", "lang"],
  ...["piece", "turn", "at", "mark", "outline", "axes", "rules", "theme", "flips"],
];

const GOAL_NAMES = [...GOALS.flatMap((name) => name?.replace(/-$/, "-N") ?? []), "build"];
const NOT_A_COLOUR = { code: "not-a-colour", english: "{0} must be a colour" };

/** An attribute is on by being there, unless it says otherwise. @param {unknown} value */
export const isOn = (value) => value !== undefined && !/^\s*(false|off|no|null)\s*$/i.test(String(value));

/** A word from a list, in any case. @template {string} Word @param {string} name @param {unknown} value @param {readonly Word[]} words */
export function oneOf(name, value, words) {
  const text = String(value ?? "").trim();
  const word = words.find((each) => each.toLowerCase() === text.toLowerCase());
  if (text && !word) throw notOneOf(name, words, text);
  return word;
}

/** Whether a figure has any of what notes.js reads, which loads on demand. @param {Options} options */
export const hasNotes = ({ board, piece, turn, at, mark, outline, axes }) =>
  Boolean(piece ?? turn ?? at ?? mark ?? outline ?? axes) ||
  Boolean(board && !/(^|[\s/|])[.#\w]{10}([\s/|]|$)/.test(String(board)));

/** @param {Record<string, unknown>} given */
export function readOptions(given) {
  const text = (/** @type {string} */ name) => String(given[name] ?? "").trim() || undefined;

  /** @param {string} name @param {number} least @param {number} most */
  function number(name, least, most) {
    const value =
      text(name) &&
      Number(
        text(name)
          ?.normalize("NFKC")
          .replace(/px$|ms$/i, ""),
      );
    if (value === undefined) return undefined;
    const isSound =
      value !== "" && value >= least && value <= most && (name === "size" || Number.isInteger(value));
    if (isSound) return value;
    throw notInRange(name, least, most, text(name));
  }
  /** Only what cannot fetch anything. @param {string} name */
  function colour(name) {
    const value = text(name);
    const known = value?.toLowerCase().replace(/^none$/, "transparent");
    if (
      !known ||
      (/^(#[\da-f]{3,8}|[a-z]+|(rgb|hsl)a?\([^()]+\))$/.test(known) &&
        globalThis.CSS?.supports("color", known) !== false)
    )
      return known;
    throw refusal(NOT_A_COLOUR, [name], value);
  }
  /** Text, or true where it is only asked for. @param {string} name @param {(name: string) => string | undefined} read */
  const asked = (name, read) =>
    isOn(given[name]) && (/^(true)?$/i.test(text(name) ?? "") || (read(name) ?? true));

  const hold = isOn(given.hold ?? "") ? oneOf("hold", given.hold, [..."IJLOSTZ", "true", "false"]) : "false";
  return {
    fumen: given.fumen,
    board: given.board,
    queue: asked("queue", text),
    hold,
    goal: /^lines-[1-9]\d{0,8}$/i.test(text("goal") ?? "")
      ? text("goal")
      : oneOf("goal", given.goal, GOAL_NAMES),
    rules: oneOf("rules", given.rules, RULES),
    theme: oneOf("theme", given.theme, ["auto", "dark", "light"]),
    flips: isOn(given.flips ?? "") ? oneOf("flips", given.flips, ["true", "false"]) : "false",
    mirror: isOn(given.mirror),
    page: number("page", 1, 5000),
    view: oneOf("view", given.view, VIEWS),
    delay: number("delay", 100, 60_000) ?? 900,
    columns: number("columns", 1, 100),
    size: number("size", 2, 200) ?? 22,
    height: number("height", 1, 40),
    grid: asked("grid", colour),
    background: colour("background"),
    caption: asked("caption", text),
    alt: text("alt"),
    piece: oneOf("piece", given.piece, [..."IJLOSTZ"]),
    turn: text("turn"),
    at: text("at"),
    mark: text("mark"),
    outline: text("outline"),
    axes: isOn(given.axes) && (oneOf("axes", given.axes, ["true", "up", "down"]) === "down" ? "down" : "up"),
  };
}

/** @typedef {ReturnType<typeof readOptions>} Options */
