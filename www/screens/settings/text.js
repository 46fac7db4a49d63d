import { messages } from "../../base/text.js";

export const SETTINGS_TEXT = messages({
  game: ["Game", "游戏"],
  handling: ["Handling", "手感"],
  keys: ["Keys", "按键"],
  reset: ["Restore defaults", "恢复默认"],
  ms: ["ms", "毫秒"],
  outOfRange: ["{0} takes a whole number from {1} to {2}.", "{0}须为 {1} 到 {2} 之间的整数。"],

  ghost: ["Ghost piece", "影子"],
  centreMarker: ["Mark the rotation centre", "显示旋转中心"],
  previews: ["Previews", "预览数量"],
  lockDelay: ["Lock delay", "锁定延迟"],
  lockDelayAuto: ["The mode's own", "随模式"],
  kicks: ["Rotation system", "旋转系统"],
  gameNote: [
    "These apply to Modern rules. Previews, lock delay and rotation change from the next game. Each lock delay has its own records.",
    "以上仅适用于现代规则。预览数量、锁定延迟和旋转系统从下一局起生效。不同的锁定延迟分别记录成绩。",
  ],

  das: ["DAS", "DAS"],
  dasAbout: ["How long to hold before the piece slides", "按住多久后开始连续移动"],
  arr: ["ARR", "ARR"],
  arrAbout: ["Time between steps of a slide; 0 goes straight to the wall", "连续移动的间隔，0 为瞬间到墙"],
  softDrop: ["Soft drop speed", "软降速度"],
  softDropAbout: ["As a multiple of gravity", "重力的倍数"],
  instantSoftDrop: ["Instant soft drop", "瞬间软降"],
  dasCut: ["DAS cut", "DAS 打断"],
  dasCutAbout: [
    "Sliding waits this long after a turn or a new piece",
    "旋转或新方块出现后，连续移动暂停的时长",
  ],
  safeLock: ["Safe lock", "防误硬降"],
  safeLockAbout: [
    "Ignores a hard drop this soon after a piece locks by itself",
    "方块自动锁定后，这段时间内忽略硬降",
  ],
  keepCharge: ["Keep DAS charge when a direction resumes", "方向恢复时保留 DAS 充能"],
  tryIt: ["Try it here", "在这里试试"],
  tryItAbout: ["Click the board and play with your keys.", "点击场地，用你的按键试玩。"],

  modernRules: ["Modern", "现代"],
  classicRules: ["Classic", "经典"],
  add: ["Add a binding for {0}", "为“{0}”添加绑定"],
  remove: ["Remove {0} from {1}", "从“{1}”移除 {0}"],
  pressKey: ["Press a key…", "请按键…"],
  conflict: ["{0} is also bound to {1}", "{0} 同时绑定了“{1}”"],
  keysNote: [
    "An action can have several keys. Tab cancels, and cannot be bound.",
    "每个操作可以绑定多个按键。按 Tab 取消，Tab 不能绑定。",
  ],
});
