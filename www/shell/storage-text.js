// What the player is told when the browser will not keep something.
import { messages } from "../base/text.js";
import { wordsOf } from "../ui/text.js";

const STORAGE_TEXT = messages({
  blocked: [
    "This browser is not letting Stackwell save. You can play on, but nothing will be saved. Records can export your games before you leave.",
    "浏览器不允许保存数据。可以继续玩，但不会保存；离开前可在“纪录”中导出。",
  ],
  "set-aside": [
    "Some saved data was unreadable or from a newer version. It has been set aside, not erased.",
    "部分存档无法读取或来自较新的版本，已另行保留，没有删除。",
  ],
  full: [
    "This browser’s storage is full, so your latest play is not saved. Nothing was deleted. Open Records to export it or make room.",
    "浏览器的存储空间已满，最近的进度未能保存。没有删除任何内容，请到“纪录”中导出或腾出空间。",
  ],
  setting: [
    "This browser’s storage is full, so that change lasts only until this page closes.",
    "浏览器的存储空间已满，这项更改只能保留到页面关闭。",
  ],
});

/** A running game is saved many times a minute, but a full store is worth a reminder. */
const REMINDER_MS = 120_000;

/** When each element last said each thing. @type {WeakMap<object, Map<string, number>>} */
const said = new WeakMap();

/** @param {Pick<import("../ui/types.js").Context, "look" | "notify">} context @param {keyof typeof STORAGE_TEXT} problem */
export function reportStorage(context, problem) {
  const told = said.get(context) ?? new Map();
  const quiet = problem === "full" || problem === "setting" ? REMINDER_MS : Infinity;
  if (performance.now() - told.get(problem) < quiet) return;
  said.set(context, told.set(problem, performance.now()));
  context.notify(wordsOf(context, STORAGE_TEXT)(problem));
}
