// What the player is told when the store will not keep something.
import { messages } from "../base/text.js";
import { wordsOf } from "../ui/text.js";

const STORAGE_TEXT = messages({
  blocked: [
    "This browser is not letting Stackwell save. You can play on, but nothing will be saved.",
    "浏览器不允许保存数据。可以继续玩，但设置和纪录不会保存。",
  ],
  "set-aside": [
    "Some saved data was unreadable or from a newer version. It has been set aside, not erased.",
    "部分存档无法读取或来自更新的版本，已另行保留，没有删除。",
  ],
  game: [
    "This browser's storage is full, so the game in progress may not survive a reload.",
    "浏览器的存储空间已满，刷新后可能无法继续这一局。",
  ],
  records: [
    "This browser's storage is full, so the result lasts only until this page closes. Export it from Records.",
    "浏览器的存储空间已满，成绩只能保留到页面关闭。请在“纪录”中导出。",
  ],
  replays: [
    "This browser's storage is full. Every result is saved, but some replays were dropped to make room.",
    "浏览器的存储空间已满。成绩都已保存，但为腾出空间删除了部分回放。",
  ],
  other: [
    "This browser's storage is full, so that change lasts only until this page closes.",
    "浏览器的存储空间已满，这项更改只能保留到页面关闭。",
  ],
});

/** What each element has said. @type {WeakMap<object, Set<string>>} */
const said = new WeakMap();

/**
 * Says each problem once, but for each result that it touches.
 * @param {Pick<import("../ui/types.js").Context, "look" | "notify">} context
 * @param {import("../store/store.js").StorageProblem} problem
 * @param {string} name of what was being stored
 */
export function reportStorage(context, problem, name) {
  const told = said.get(context) ?? new Set();
  const isResult = name === "records" || name === "replays";
  const key = problem !== "full" ? problem : isResult ? name : name.startsWith("game") ? "game" : "other";
  if (told.has(key) && key !== "records" && key !== "replays") return;
  said.set(context, told.add(key));
  context.notify(wordsOf(context, STORAGE_TEXT)(key));
}
