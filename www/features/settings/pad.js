import { h, listen, setText } from "../../base/dom.js";
import { later } from "../../base/lifetime.js";
import { connectedPads } from "../../controls/devices.js";
import { padInputName } from "../../ui/settings-text.js";
import { bindingsPane } from "./bindings.js";

/** A player with only a pad has no other way out of the prompt. */
const CAPTURE_MS = 5000;

/** @param {import("./form.js").Form} form @param {import("./index.js").Whose} whose */
export function padPane(form, whose) {
  const { context, t } = form;
  const status = h("p", { class: "about", role: "status" });
  const showStatus = () => setText(status, t(connectedPads().length > 0 ? "connected" : "noPad"));
  listen(window, "gamepadconnected", form.signal, showStatus);
  listen(window, "gamepaddisconnected", form.signal, showStatus);
  showStatus();

  /** @type {import("./bindings.js").Device["capture"]} */
  function capture(target, signal, done) {
    later(signal, CAPTURE_MS, done);
    listen(target, "keydown", signal, (event) => event.code === "Escape" && (event.preventDefault(), done()));
    context.devices.withPads(signal, (pads) => pads.capture(signal, done));
  }

  const nameOf = (/** @type {string} */ code) => padInputName(context, code);
  return [
    status,
    ...bindingsPane(form, whose, { device: "pad", prompt: t("pressButton"), nameOf, capture }),
    h("p", "about", t("padNote")),
  ];
}
