import { messages } from "../base/text.js";

export const SOUND_TEXT = messages({
  silentSwitch: [
    "No sound? An iPhone's silent switch mutes the game too.",
    "没有声音？iPhone 的静音开关也会让游戏静音。",
  ],
});
