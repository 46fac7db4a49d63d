// A figure's options, from attributes or from a program.
import { notInRange, notOneOf, refusal } from "../engine/errors.js";

export const VIEWS = /** @type {const} */ (["page", "merged", "all", "steps", "loop"]);
export const OPTIONS = [
  ...["fumen", "board", "queue", "hold", "goal", "mirror", "page", "view", "delay", "columns"],
  ...["size", "height", "grid", "background", "caption", "alt", "lang"],
];

const NOT_A_COLOUR = { code: "not-a-colour", english: "{0} must be a colour" };

/** An attribute is on by being there, unless it says otherwise. @param {unknown} value */
export const isOn = (value) => value !== undefined && !/^\s*(false|off|no|null)\s*$/i.test(String(value));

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
    if (!value || /^(#[\da-f]{3,8}|[a-z]+|(rgb|hsl)a?\([^()]+\))$/i.test(value))
      return value?.toLowerCase().replace(/^none$/, "transparent");
    throw refusal(NOT_A_COLOUR, [name], value);
  }
  /** Text, or true where it is only asked for. @param {string} name @param {(name: string) => string | undefined} read */
  const asked = (name, read) =>
    isOn(given[name]) && (/^(true)?$/i.test(text(name) ?? "") || (read(name) ?? true));

  const view = VIEWS.find((name) => name === text("view")?.toLowerCase());
  if (text("view") && !view) throw notOneOf("view", VIEWS, text("view"));
  return {
    fumen: given.fumen,
    board: given.board,
    queue: asked("queue", text),
    hold: text("hold"),
    goal: text("goal"),
    mirror: isOn(given.mirror),
    page: number("page", 1, 5000),
    view,
    delay: number("delay", 100, 60_000) ?? 900,
    columns: number("columns", 1, 100),
    size: number("size", 2, 200) ?? 22,
    height: number("height", 1, 40),
    grid: asked("grid", colour),
    background: colour("background"),
    caption: asked("caption", text),
    alt: text("alt"),
  };
}

/** @typedef {ReturnType<typeof readOptions>} Options */
