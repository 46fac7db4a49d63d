import { h, listen, setText } from "../../base/dom.js";
import { messages, translator } from "../../base/text.js";
import { bindingRows, ruleSetSwitch } from "./bindings.js";

const PAD_TEXT = messages({
  press: ["Press a button…", "请按手柄按键…"],
  noPad: [
    "No gamepad found. Connect one and press any of its buttons.",
    "未检测到手柄。请连接手柄并按任意键。",
  ],
  connected: ["Gamepad connected.", "手柄已连接。"],
  note: [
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

/** The standard layout's first buttons, as they are printed on the pad. */
const PRINTED = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start"];
/** In the order of the standard layout's buttons 12 to 15. @type {Record<string, string>} */
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** @param {string} code @param {import("../../base/text.js").Language} language */
function inputName(code, language) {
  const t = translator(PAD_TEXT, language);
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

/** @param {import("../app.js").App} app */
export function padPane(app) {
  const ruleSet = ruleSetSwitch(app);

  return (/** @type {import("./form.js").Form} */ form) => {
    const t = translator(PAD_TEXT, app.language);
    const status = h("p", { class: "about", role: "status" });
    const showStatus = () => setText(status, t(app.pads.isConnected ? "connected" : "noPad"));
    listen(window, "gamepadconnected", form.signal, showStatus);
    listen(window, "gamepaddisconnected", form.signal, showStatus);
    showStatus();
    return [
      ruleSet.render(form),
      status,
      ...bindingRows(form, {
        setting: ruleSet.isClassic ? "classicPad" : "modernPad",
        prompt: t("press"),
        nameOf: (code) => inputName(code, app.language),
        capture: (_target, signal, done) => app.pads.capture(signal, done),
      }),
      h("p", "about", t("note")),
    ];
  };
}
