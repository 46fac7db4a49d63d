/** These change only the look, so a game in progress carries on. */
export const LOOK_ATTRIBUTES = ["lang", "theme"];
export const ATTRIBUTES = [
  "mode",
  "rules",
  "seed",
  "board",
  "queue",
  "hold",
  "fumen",
  "page",
  "goal",
  "replay",
  "relay",
  "drill",
  "flips",
  ...LOOK_ATTRIBUTES,
];
export const EVENTS = ["start", "lineclear", "gameover", "solved"];
