// The names of the settings and their values, for the Settings screen and for what an import would change.
import { lookup } from "../base/lookup.js";
import { messages } from "../base/text.js";
import { wordsOf } from "./text.js";

export const SETTINGS_TEXT = messages({
  game: ["Game", "游戏"],
  handling: ["Handling", "手感"],
  keys: ["Keys", "按键"],
  touch: ["Touch", "触屏"],
  gestures: ["Gestures", "手势"],
  buttons: ["Buttons", "按钮"],
  pad: ["Gamepad", "手柄"],
  look: ["Look · 语言", "外观 · Language"],
  sound: ["Sound", "声音"],
  reset: ["Restore defaults", "恢复默认"],
  resetTitle: ["Restore the defaults?", "恢复默认设置？"],
  resetAbout: ["Your choices on this page will be lost.", "本页的设置将会丢失。"],
  on: ["On", "开"],
  off: ["Off", "关"],
  ms: ["ms", "毫秒"],
  frames: ["frames", "帧"],
  inFrames: ["{0} in frames", "{0}（帧）"],
  initialHold: ["Initial hold: a held key holds the next piece", "提前暂存（IHS）"],
  initialRotation: ["Initial rotation: a held key turns the next piece", "提前旋转（IRS）"],
  outOfRange: ["{0} takes a whole number from {1} to {2}.", "{0}须为 {1} 到 {2} 之间的整数。"],

  ghost: ["Ghost piece", "影子"],
  centreMarker: ["Mark the rotation centre", "显示旋转中心"],
  playfield: ["Playfield", "场地"],
  grid: ["Grid", "网格"],
  dots: ["Dots", "点"],
  lines: ["Lines", "线"],
  none: ["None", "无"],
  ghostStrength: ["Ghost strength", "影子浓度"],
  boardSize: ["Board size", "场地大小"],
  details: ["Speed figures and training advice in every mode", "所有模式都显示速度数据和训练建议"],
  figures: ["Figures beside the board", "场地旁的数据"],
  previews: ["Previews", "预览数量"],
  lockDelay: ["Lock delay", "锁定延迟"],
  lockDelayAuto: ["The mode's own", "跟随模式"],
  kicks: ["Rotation system", "旋转系统"],
  flips: ["180° turns", "180° 旋转"],
  onFault: ["On a finesse fault in a sprint", "竞速中出现非极简操作时"],
  onFaultOff: ["Do nothing", "不处理"],
  alert: ["Alert me", "提醒"],
  restart: ["Restart", "重新开始"],
  gameNote: [
    "These apply to Modern and All-spin. Previews, lock delay and rotation change from the next game. Each lock delay has its own records.",
    "以上适用于现代和全旋规则。预览数量、锁定延迟和旋转系统从下一局起生效。不同的锁定延迟分别记录成绩。",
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
  tryItByTouch: ["These apply to the touch buttons, keys and pads.", "这些设置适用于触屏按钮、键盘和手柄。"],

  sensitivity: ["Gesture sensitivity", "手势灵敏度"],
  sensitivityAbout: ["At 100 the piece keeps pace with your finger", "100 时方块与手指同步移动"],
  vibration: ["Vibration", "振动"],
  arrange: ["Arrange the buttons", "调整按钮"],
  arrangeAbout: ["Drag a button, or tap it and then its new place.", "拖动按钮，或先点按钮再点新位置。"],
  buttonSize: ["Size", "大小"],
  mirrorButtons: ["Mirror", "左右镜像"],
  done: ["Done", "完成"],

  language: ["Language", "语言"],
  theme: ["Theme", "主题"],
  auto: ["Automatic", "自动"],
  dark: ["Dark", "深色"],
  light: ["Light", "浅色"],
  effects: ["Moving effects", "动态特效"],
  skin: ["Skin", "皮肤"],
  glaze: ["Glaze", "琉璃"],
  flat: ["Flat", "扁平"],
  console: ["Console", "控制台"],
  patterned: ["Patterned", "图案（色盲友好）"],
  own: ["Your image", "自定义图片"],
  chooseImage: ["Use an image…", "使用图片…"],
  imageNote: [
    "An image is a row of seven or eight square tiles: I, J, L, O, S, T, Z, then garbage.",
    "图片应为一行七或八个正方形格子，依次是 I、J、L、O、S、T、Z 和垃圾块。",
  ],
  tooLarge: ["{0} is too large: the limit is {1} MB.", "{0} 太大了，上限为 {1} MB。"],
  notImage: [
    "{0} is not an image that this browser can read. Try a PNG.",
    "{0} 不是浏览器能读取的图片，请试试 PNG。",
  ],
  tooWide: ["{0} is {1} pixels: the limit is {2} across.", "{0} 的尺寸为 {1}，宽度上限为 {2} 像素。"],
  wrongShape: [
    "{0} is {1} pixels. It must be seven or eight times as wide as it is high.",
    "{0} 的尺寸为 {1}，宽度必须是高度的七倍或八倍。",
  ],

  muted: ["Mute", "静音"],
  effectsVolume: ["Effects volume", "音效音量"],
  music: ["Music", "音乐"],
  musicVolume: ["Music volume", "音乐音量"],

  modernRules: ["Modern", "现代"],
  classicRules: ["Classic", "经典"],
  player1Rules: ["Player 1", "1 号玩家"],
  player2Rules: ["Player 2", "2 号玩家"],
  add: ["Add a binding for {0}", "为“{0}”添加绑定"],
  remove: ["Remove {0} from {1}", "从“{1}”移除 {0}"],
  pressKey: ["Press a key…", "请按键…"],
  winsOver: ["{0} does this, and so not {1}", "{0} 会执行此操作，而不是“{1}”"],
  losesTo: ["{0} does {1} instead", "{0} 实际执行的是“{1}”"],
  keysNote: [
    "An action can have several keys. Tab cancels. So does Esc, which only Pause can have.",
    "每个操作可以绑定多个按键。按 Tab 或 Esc 取消；Esc 只能绑定给“暂停”。",
  ],

  pressButton: ["Press a button…", "请按手柄按键…"],
  noPad: [
    "No gamepad found. Connect one and press any of its buttons.",
    "未检测到手柄。请连接手柄并按任意键。",
  ],
  connected: ["Gamepad connected.", "手柄已连接。"],
  padNote: [
    "An action can have several buttons. Wait five seconds to cancel. A diagonal never hard drops.",
    "一个操作可以绑定多个按键。等待五秒即可取消。斜向输入不会触发硬降。",
  ],
  button: ["Button {0}", "按键 {0}"],
  axis: ["Axis {0}", "轴 {0}"],
  dpad: ["D-pad {0}", "十字键 {0}"],
  hat: ["Hat {0}", "方向帽 {0}"],
  leftStick: ["Left stick {0}", "左摇杆 {0}"],
  rightStick: ["Right stick {0}", "右摇杆 {0}"],
  click: ["click", "按下"],
});

/** Each language goes by its own name, so that it can be found from the other. @type {Record<string, string>} */
export const LANGUAGE_NAMES = { en: "English", "zh-CN": "简体中文" };

/** @param {import("./text.js").Reader} reader @param {string} name of a setting @param {any} value */
export function valueName(reader, name, value) {
  const t = wordsOf(reader, SETTINGS_TEXT);
  if (typeof value === "boolean") return t(value ? "on" : "off");
  if (name === "lockDelay") return value === "auto" ? t("lockDelayAuto") : `${value} ${t("ms")}`;
  if (name === "onFault" && value === "off") return t("onFaultOff");
  if (name === "kicks" || typeof value === "number") return String(value).toUpperCase();
  return LANGUAGE_NAMES[value] ?? t(value);
}

/** The standard layout's first buttons, as they are printed on the pad. */
const PRINTED = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start"];
/** In the order of the standard layout's buttons 12 to 15. @type {Record<string, string>} */
const ARROWS = lookup({ up: "↑", down: "↓", left: "←", right: "→" });

/** @param {import("./text.js").Reader} reader @param {string} code */
export function padInputName(reader, code) {
  const t = wordsOf(reader, SETTINGS_TEXT);
  if (code.startsWith("hat-")) return t("hat", ARROWS[code.slice(4)] ?? code);
  const match = /^[ab](\d+)([+-]?)$/.exec(code);
  if (!match) return code;
  const [index, end] = [Number(match[1]), match[2]];
  if (end) {
    if (index > 3) return t("axis", `${index}${end}`);
    const [low, high] = index % 2 ? [ARROWS.up, ARROWS.down] : [ARROWS.left, ARROWS.right];
    return t(index < 2 ? "leftStick" : "rightStick", end === "-" ? low : high);
  }
  if (index === 10 || index === 11) return t(index === 10 ? "leftStick" : "rightStick", t("click"));
  const arrow = Object.values(ARROWS)[index - 12];
  return PRINTED[index] ?? (arrow ? t("dpad", arrow) : t("button", index));
}
