import { RULE_SETS, bindingsOf } from "./rule-sets.js";

/** Two players have one end of the keyboard each. Restart has no key: a slip would end the other's game too. @type {import("./rule-sets.js").Bindable[]} */
export const PLAYERS = [
  {
    ...RULE_SETS.modern,
    name: "player1",
    keys: {
      left: ["KeyA"],
      right: ["KeyD"],
      softDrop: ["KeyS"],
      hardDrop: ["KeyW"],
      ccw: ["KeyC"],
      cw: ["KeyV"],
      flip: [],
      hold: ["KeyB"],
      pause: ["Escape", "KeyP"],
    },
  },
  {
    ...RULE_SETS.modern,
    name: "player2",
    keys: {
      left: ["ArrowLeft"],
      right: ["ArrowRight"],
      softDrop: ["ArrowDown"],
      hardDrop: ["ArrowUp"],
      ccw: ["Comma"],
      cw: ["Period"],
      flip: [],
      hold: ["Slash"],
    },
  },
];

/** Both players' keys, with their changes. @param {import("../store/settings.js").Values} settings */
export const sharedKeys = (settings) => PLAYERS.map((player) => bindingsOf(player, "keys", settings));

/** All that have bindings of their own for a device. @param {"keys" | "pad"} device @returns {import("./rule-sets.js").Bindable[]} */
export const bindablesOf = (device) => [
  RULE_SETS.modern,
  RULE_SETS.classic,
  ...(device === "keys" ? PLAYERS : []),
];
