// What the blogger has entered, and the attributes that it comes to.
import { eitherWhole } from "../../../store/documents.js";
import { LANGUAGES } from "../../../base/text.js";
import { refusal } from "../../../engine/errors.js";
import { Game } from "../../../engine/index.js";
import { downloaded } from "../../../engine/module.js";
import { unescaped } from "../../../engine/pasted.js";
import { MODES } from "../../../play/modes.js";
import { WRONG_RULES, rulesFor } from "../../../engine/tables.js";
import { OPTIONS, VIEWS } from "../../../figure/options.js";
import { EMPTY_ROW } from "../../../exercise/position/painter.js";

const HOLDS = /** @type {const} */ (["", "false", "I", "J", "L", "O", "S", "T", "Z"]);
/** What a figure's tag has in common with a game's. */
const GAME_TERMS = ["queue", "hold", "goal", "page", "rules", "flips", "theme", "lang"];
const GOALS = /** @type {const} */ ([
  "",
  "lines",
  "tspin-single",
  "tspin-double",
  "tspin-triple",
  "tetris",
  "perfect-clear",
  "match",
]);

export const CHOICES = /** @type {const} */ ({
  source: ["board", "fumen", "mode"],
  mode: /** @type {import("../../../play/modes.js").Mode[]} */ (Object.keys(MODES)),
  rules: ["", "all-spin", "retro", "master"],
  hold: HOLDS,
  goal: GOALS,
  termsOf: ["board", "fumen"],
  otherHold: HOLDS,
  otherGoal: GOALS,
  theme: ["", "dark", "light"],
  lang: ["", ...LANGUAGES],
  view: ["", ...VIEWS],
  format: ["tag", "figure", "iframe", "hugo", "link"],
});

/**
 * @typedef {{ -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }
 *   & Record<"board" | "fumen" | "queue" | "otherQueue" | "lines" | "solution" | "solutionQueue" | "solutionFor" | "solutionGoal"
 *     | "size" | "caption" | "grid" | "mirror", string>} Draft
 * `solution` is a fumen, and counts only while the position is the one that `solutionFor` names, and the goal is
 * no harder than `solutionGoal`, which it has met.
 * `termsOf` says whose `queue`, `hold` and `goal` these are.
 */

/** @typedef {Record<string, string>} Attributes */

/** @type {Draft} A small puzzle, so that the first visit shows a working embed. */
const EXAMPLE = {
  source: "board",
  mode: "marathon",
  rules: "",
  board: [EMPTY_ROW, EMPTY_ROW, EMPTY_ROW, "#LLL....JJ", "#L#...ZZ#J", "####.##ZZJ"].join("/"),
  fumen: "",
  queue: "T",
  hold: "",
  goal: "tspin-double",
  termsOf: "board",
  otherQueue: "",
  otherHold: "",
  otherGoal: "",
  lines: "4",
  theme: "",
  lang: "",
  format: "tag",
  solution: "",
  solutionQueue: "",
  solutionFor: "",
  solutionGoal: "",
  view: "",
  size: "22",
  caption: "",
  grid: "",
  mirror: "",
};

/** @type {import("../../../store/documents.js").Local} */
export const DRAFT = {
  name: "builder",
  version: 1,
  label: ["The embed builder's draft", "嵌入代码的草稿"],
  carries(name, value) {
    if (!Object.hasOwn(EXAMPLE, name) || typeof value !== "string") return false;
    if (name === "board") return /^[.#IJLOSTZ]{10}(\/[.#IJLOSTZ]{10}){0,19}$/.test(value);
    return /** @type {Record<string, readonly string[]>} */ (CHOICES)[name]?.includes(value) ?? true;
  },
  merge: eitherWhole,
};

/** A saved value that is no longer valid falls back alone. @param {import("../../../store/store.js").Store} store */
export function loadDraft(store) {
  const saved = Object.entries(store.read(DRAFT) ?? {}).filter((field) => DRAFT.carries(...field));
  const draft = /** @type {Draft} */ ({ ...EXAMPLE, ...Object.fromEntries(saved) });
  // An older draft's solution is for the goal that it was saved with.
  if (draft.solution && !saved.some(([name]) => name === "solutionGoal"))
    saveDraft(store, { solutionGoal: (draft.solutionGoal = goalOf(draft)) });
  return draft;
}

/** @param {Draft} draft */
export const goalOf = ({ goal, lines }) =>
  goal === "lines" ? `lines-${lines.normalize("NFKC").trim()}` : goal;

/** @param {import("../../../store/store.js").Store} store @param {Partial<Draft>} changes */
export const saveDraft = (store, changes) => store.update(DRAFT, () => changes);

/**
 * A board and a fumen each have their own queue, hold and goal, since one's would override the other's.
 * @param {Draft} draft
 * @param {Draft["source"]} source
 * @returns {Partial<Draft>}
 */
export function switchTo(draft, source) {
  if (source === "mode") return { source, format: draft.format === "figure" ? "tag" : draft.format };
  if (source === draft.termsOf) return { source };
  const { queue, hold, goal, otherQueue, otherHold, otherGoal } = draft;
  return {
    source,
    termsOf: source,
    ...{ queue: otherQueue, hold: otherHold, goal: otherGoal },
    ...{ otherQueue: queue, otherHold: hold, otherGoal: goal },
  };
}

/** @param {Draft} draft */
const boardOf = (draft) => draft.board.replace(/^(\.{10}\/)+/, "");

/**
 * What has been pasted: a fumen, rows of text, or a whole tag with either in it. A fumen is left as it is, for the
 * engine to find.
 * @param {Draft} draft
 * @returns {Attributes}
 */
function pastedOf({ fumen }) {
  // A Hugo shortcode has a tag's attributes, and an editor may have curled their quotation marks.
  const html = fumen.replace(/\{\{<\s*stackwell\b/, "<stackwell-game").replace(/=“([^”]*)”/g, '="$1"');
  const tag = new DOMParser()
    .parseFromString(html, "text/html")
    .querySelector("stackwell-figure,stackwell-game");
  if (tag) {
    const known = [...tag.attributes].filter(({ name }) => OPTIONS.includes(name));
    const attributes = Object.fromEntries(known.map(({ name, value }) => [name, value || "true"]));
    return attributes.board ? attributes : { fumen: tag.textContent ?? "", ...attributes };
  }
  const isBoard = !/@|%(25)*40|:\/\//.test(fumen) && /^[\s"|]*[._#XGIJLOSTZ]{6}/im.test(fumen);
  return isBoard ? { board: fumen.replaceAll('"', "") } : { fumen: fumen.trim() };
}

/** A recorded solution stays good when only the address around its fumen changes. @param {string} text */
const bareOf = (text) => /v115@[A-Za-z0-9+/?]+$/.exec(text.trim())?.[0] ?? text.trim();

/** @param {Draft} draft */
export const positionOf = (draft) =>
  [draft.source === "fumen" ? bareOf(draft.fumen) : boardOf(draft), draft.queue.trim(), draft.hold].join(
    " ",
  ) + (draft.rules && ` ${draft.rules}`);

/** @param {Draft} draft */
export const hasSolution = (draft) =>
  Boolean(draft.solution) &&
  draft.solutionFor === positionOf(draft) &&
  ["", "match", draft.solutionGoal].includes(goalOf(draft));

/** @param {Attributes} attributes */
const withoutBlanks = (attributes) =>
  Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));

const loadCodec = () => downloaded("fumen", import("../../../engine/fumen.js"));

/** The fumen without what is around it, where that reads the same. @param {string} text @param {(text: string) => Promise<unknown>} decode */
async function tidied(text, decode) {
  const pages = JSON.stringify(await decode(text));
  const [bare = ""] = /[a-z]11[05]@[a-z\d+/?]+/i.exec(unescaped(text)) ?? [];
  return JSON.stringify(await decode(bare).catch(() => {})) === pages ? bare : text;
}

/**
 * @typedef {object} Reading
 * @property {Attributes} attributes
 * @property {Attributes} [look] what a pasted figure says of its picture
 * @property {import("../../../engine/types.js").Options} [options] a diagram's position
 * @property {"fumen" | "solution"} [lacks] what must be added before there is an embed to copy
 */

/**
 * Checks a draft as the element will.
 * @param {Draft} draft
 * @returns {Promise<Reading>}
 */
export async function readDraft(draft) {
  const { source, mode, rules, hold, theme, lang } = draft;
  if (source === "mode" && rules && !rulesFor(mode).includes(rules))
    throw refusal(WRONG_RULES, ["rules", rules, mode]);
  if (source === "mode") return { attributes: withoutBlanks({ mode, rules, theme, lang }) };
  if (source === "fumen" && !draft.fumen.trim()) return { attributes: {}, lacks: "fumen" };
  const { decodeFumen, readBoard, readDiagram, readQueue } = await loadCodec();
  const isSolved = hasSolution(draft);
  const needsSolution = draft.goal === "match" && source === "board" && !isSolved;
  const { board, fumen, ...pasted } = /** @type {Attributes} */ (
    source === "fumen" ? pastedOf(draft) : { board: boardOf(draft) }
  );
  const pick = (/** @type {boolean} */ isForGame) =>
    Object.fromEntries(Object.entries(pasted).filter(([name]) => GAME_TERMS.includes(name) === isForGame));
  const diagram = withoutBlanks({
    ...(isSolved ? { fumen: draft.solution } : { fumen: fumen && (await tidied(fumen, decodeFumen)) }),
    ...(!isSolved &&
      board && { board: source === "board" ? board : (await readBoard(board)).join("/") || EMPTY_ROW }),
    ...pick(true),
    ...(isSolved && { page: "" }),
    ...withoutBlanks({
      queue: isSolved ? draft.solutionQueue : draft.queue.trim() && (await readQueue(draft.queue)),
      hold,
      goal: needsSolution ? "" : goalOf(draft),
    }),
  });
  const options = {
    ...(await readDiagram(diagram)).options,
    rules: rules || CHOICES.rules.find((name) => name === diagram.rules) || undefined,
  };
  new Game(options).free();
  const attributes = { ...diagram, ...withoutBlanks({ rules, theme, lang }) };
  return { attributes, look: pick(false), options, lacks: needsSolution ? "solution" : undefined };
}

/** @param {unknown} error @returns {string} the field that an error names */
export const fieldOf = (error) => Object(error).values?.[0] ?? "";

/**
 * Turns a game played in the preview into the draft's solution.
 * @param {string} replay
 * @param {Reading} reading that the game began from
 * @returns {Promise<Pick<Draft, "solution" | "solutionQueue"> | undefined>} nothing if no piece was placed
 */
export async function solutionOf(replay, { options: { queue = "", hold } = {}, attributes: { fumen } }) {
  const { decodeFumen, encodeFumen, pagesOfReplay } = await loadCodec();
  const pages = await pagesOfReplay(replay);
  const placed = pages.map((page) => page.piece?.kind ?? "").join("");
  if (!placed) return undefined;
  // The author's comment stays, and with it any quiz's held piece.
  if (fumen) pages[0].comment = (await decodeFumen(fumen))[0].comment;
  for (const page of pages.slice(1)) page.comment = pages[0].comment.replace(/^#Q=[^;]*;?/, "");
  // Pieces that came from a random bag must come to the reader too.
  const outranQueue = placed.length > queue.length + (hold ? 1 : 0);
  return { solution: await encodeFumen(pages), solutionQueue: outranQueue ? placed : [...queue].join("") };
}
