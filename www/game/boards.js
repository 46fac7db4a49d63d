// A round of many boards is looked back on two at a time.
import { messages } from "../base/text.js";
import { wordsOf } from "../ui/text.js";
import { select } from "../ui/widgets.js";

const BOARD_TEXT = messages({ whose: ["Whose board", "查看谁的场地"] });

/**
 * The chosen board, beside the first of the others; and where there are more than two, the way to choose.
 * @param {import("../ui/types.js").Context} context
 * @param {string[]} replays
 * @param {string[]} names
 * @param {number} chosen
 * @param {(place: number) => void} onChoose
 */
export function boardPicker(context, replays, names, chosen, onChoose) {
  const pair = [chosen, chosen === 0 ? 1 : 0];
  const node = select([...replays.keys()], (place) => names[place], chosen, onChoose);
  node.setAttribute("aria-label", wordsOf(context, BOARD_TEXT)("whose"));
  return {
    node: replays.length > 2 && node,
    replay: pair.map((place) => replays[place]).join("~"),
    names: pair.map((place) => names[place]),
  };
}
