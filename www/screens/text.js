import { messages } from "../base/text.js";

/** The words of the screens that load with the page. */
export const TEXT = messages({
  tagline: ["Stack fast. Stack well.", "落得快，叠得稳。"],
  play: ["Play", "开始"],
  mode: ["Mode", "模式"],
  marathon: ["Marathon", "马拉松"],
  marathonAbout: ["Clear lines for score as the pieces fall faster.", "消行得分，方块越落越快。"],
  classic: ["Classic", "经典"],
  classicAbout: ["One turn key, one swap, no hard drop.", "单向旋转，可以交换，没有硬降。"],
  practice: ["Practice", "练习"],
  practiceAbout: ["No gravity and no hurry.", "没有重力，慢慢想。"],
  startLevel: ["Start level", "起始等级"],
  length: ["Length", "长度"],
  nLines: ["{0} lines", "{0} 行"],
  endless: ["Endless", "无尽"],
  best: ["Best {0}", "最佳 {0}"],
  noBest: ["No record yet", "暂无纪录"],
  newBest: ["New best!", "新纪录！"],
  unranked: ["This game sets no record", "本局不计入纪录"],
  help: ["How to play", "玩法"],
  settings: ["Settings", "设置"],
  back: ["Back", "返回"],
  classicStart: ["Start", "开始"],
  classicKeys: ["Keys and scores", "按键与计分"],
  space: ["Space", "空格"],

  pause: ["Pause", "暂停"],
  paused: ["Paused", "已暂停"],
  resume: ["Resume", "继续"],
  restart: ["Restart", "重新开始"],
  keepHolding: ["Keep holding to restart", "继续按住以重新开始"],
  menu: ["Menu", "主菜单"],
  again: ["Play again", "再来一局"],
  gameOver: ["Game over", "游戏结束"],
  finished: ["Finished", "完成"],
  goal: ["You reached the goal.", "达成目标。"],
  "block-out": ["There was no room for the next piece.", "新方块没有位置出场了。"],
  "lock-out": ["A piece locked above the rim.", "方块锁定在了场地上方。"],
  "push-out": ["Garbage pushed the stack over the top.", "垃圾行把方块顶出了场地。"],

  unavailable: [
    "This browser is not letting Stackwell save. You can play on, but nothing will be saved.",
    "浏览器不允许保存数据。可以继续玩，但设置和纪录不会保存。",
  ],
  "set-aside": [
    "Some saved data was unreadable or from a newer version. It has been set aside, not erased.",
    "部分存档无法读取或来自更新的版本，已另行保留，没有删除。",
  ],
  cannotOpen: [
    "That part could not be loaded. Check your connection, or reload.",
    "这部分加载失败，请检查网络或刷新页面。",
  ],
  cannotStart: ["Stackwell could not start", "Stackwell 无法启动"],
  retry: ["Try again", "重试"],
  download: [
    "The game engine could not be downloaded. Check your connection.",
    "游戏引擎下载失败，请检查网络。",
  ],
  blocked: [
    "This page's Content Security Policy blocks WebAssembly. Its author can add 'wasm-unsafe-eval' to script-src, or use the iframe.",
    "本页的内容安全策略禁止了 WebAssembly。作者可以在 script-src 中加入 'wasm-unsafe-eval'，或改用 iframe。",
  ],
  unsupported: [
    "This browser has no WebAssembly, or it is turned off. Try a newer browser.",
    "此浏览器不支持或已关闭 WebAssembly，请换用较新的浏览器。",
  ],
  damaged: [
    "The game's files are damaged or don't match. Reload the page.",
    "游戏文件已损坏或版本不一致，请刷新页面。",
  ],
  badSetup: ["Something in this game's set-up is wrong.", "这局游戏的配置有误。"],
});
