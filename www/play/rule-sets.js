// All that the front end knows of each rule set. Nothing else asks which one is in play.
import { lookup } from "../base/lookup.js";
import { SKINS } from "../view/skins.js";

/** @import { Action } from "../engine/types.js" */
/** @import { Bindings, Command, Values } from "../store/settings.js" */
/** @import { Message } from "../base/text.js" */
/** @import { Stat } from "./stats.js" */
/** @typedef {import("../engine/types.js").Rules} Rules */

/**
 * @typedef {object} RuleSet
 * @property {Rules | "classic"} name
 * @property {Action[]} actions
 * @property {Bindings} keys the defaults, by position
 * @property {Bindings} pad
 * @property {Partial<Record<Command, "turn" | "swap">>} commandNames where they are not the usual ones
 * @property {Action[][]} buttons each thumb's cluster: the outer and inner button of the upper row, then of the lower
 * @property {Pick<import("../view/stage.js").Scene, "rows" | "previewRows" | "hold" | "centreMarker" | "callouts">} scene
 * @property {boolean} showsRates pieces a second and the like
 * @property {boolean} hasCoach whether its positions can be reviewed and practised
 * @property {string} [look] a theme of its own
 * @property {import("../view/skins.js").Skin} [skin] in place of the default one
 * @property {boolean} [isApart] it has a title of its own, and keeps its skin
 * @property {"modern"} [bindsAs] whose keys and pad buttons it shares
 * @property {boolean} [isFramed] soft drop acts only while it is held
 * @property {import("../engine/types.js").Handling} [handling] in place of the player's
 * @property {Message} [about] for the title, in place of the mode's words
 * @property {"retroLevel"[]} [choices] in place of the mode's
 * @property {(settings: Values) => import("../engine/types.js").Options} [options]
 * @property {(usual: Stat[], isDetailed: boolean) => Stat[]} [stats]
 * @property {(game: import("../engine/index.js").Game) => [label: string, value: string][]} [breakdown] for the results
 * @property {{ scores: [label: Message, table: string][], notes: Message[] }} [help]
 * @property {RuleSet} [practice] what it becomes there
 */

/** @typedef {Omit<RuleSet, "name"> & { name: RuleSet["name"] | "player1" | "player2" }} Bindable whatever has its own bindings */

const STICKS = { left: ["b14", "a0-"], right: ["b15", "a0+"], softDrop: ["b13", "a1+"] };

/** @type {Record<"modern" | "classic", RuleSet> & Partial<Record<string, RuleSet>>} */
export const RULE_SETS = lookup({
  modern: {
    name: "modern",
    actions: ["left", "right", "softDrop", "hardDrop", "cw", "ccw", "flip", "hold"],
    keys: {
      left: ["ArrowLeft"],
      right: ["ArrowRight"],
      softDrop: ["ArrowDown"],
      hardDrop: ["Space"],
      cw: ["ArrowUp", "KeyX"],
      ccw: ["KeyZ"],
      flip: ["KeyA"],
      hold: ["KeyC", "ShiftLeft", "ShiftRight"],
      pause: ["Escape", "KeyP"],
      restart: ["KeyR"],
      undo: ["Backspace", "KeyU"],
      redo: ["KeyY"],
      hint: ["KeyH"],
    },
    pad: {
      ...STICKS,
      hardDrop: ["b12"],
      cw: ["b1"],
      ccw: ["b0"],
      flip: ["b3"],
      hold: ["b4", "b5", "b2"],
      pause: ["b9"],
      restart: ["b8"],
      undo: ["b6"],
      redo: ["b7"],
      hint: ["b11"],
    },
    commandNames: {},
    buttons: [
      ["left", "right", "softDrop", "hold"],
      ["cw", "ccw", "hardDrop", "flip"],
    ],
    scene: { rows: 22, previewRows: 2.8, hold: true, centreMarker: true, callouts: true },
    showsRates: true,
    hasCoach: true,
  },
  classic: {
    name: "classic",
    actions: ["left", "right", "softDrop", "ccw", "hold"],
    keys: {
      left: ["KeyA", "ArrowLeft"],
      right: ["KeyD", "ArrowRight"],
      softDrop: ["KeyS", "ArrowDown"],
      ccw: ["KeyW", "ArrowUp"],
      hold: ["KeyJ"],
      pause: ["Space", "Escape", "KeyP"],
      restart: ["KeyR"],
    },
    pad: { ...STICKS, ccw: ["b0", "b1"], hold: ["b4", "b5", "b2"], pause: ["b9"], restart: ["b8"] },
    commandNames: { ccw: "turn", hold: "swap" },
    buttons: [
      ["left", "right", "softDrop"],
      ["ccw", "hold"],
    ],
    scene: { rows: 20, previewRows: 4.6, hold: false, centreMarker: false, callouts: false },
    showsRates: false,
    hasCoach: false,
    look: "console",
    skin: SKINS.console,
    isApart: true,
  },
});

/** The one that an address names, or else Modern. @param {string} [name] */
export const ruleSetNamed = (name = "") => RULE_SETS[name] ?? RULE_SETS.modern;

/** The defaults, with the player's changes. @param {Bindable} rules @param {"keys" | "pad"} device @param {Values} settings @returns {Bindings} */
export const bindingsOf = (rules, device, settings) => ({
  ...rules[device],
  ...settings[settingOf(rules, device)],
});

/** @param {Bindable} rules @param {"keys" | "pad"} device */
export const settingOf = ({ name, bindsAs }, device) =>
  /** @type {Extract<keyof Values, `${Bindable["name"]}${"Keys" | "Pad"}`>} */ (
    `${bindsAs ?? name}${device === "keys" ? "Keys" : "Pad"}`
  );
