// The question that comes before any request to a relay that a link names.
import { h } from "../../base/dom.js";
import { later } from "../../base/lifetime.js";
import { Screen } from "../../ui/screen.js";
import { wordsOf } from "../../ui/text.js";
import { button, card, primary } from "../../ui/widgets.js";
import { ARMING_MS } from "./cards.js";
import { ONLINE_TEXT } from "./text.js";

/** @param {import("../../ui/types.js").Context} context @param {AbortSignal} signal @param {string} relay @param {() => void} onAgree */
export function askConsent(context, signal, relay, onAgree) {
  const t = wordsOf(context, ONLINE_TEXT);
  return new Screen(context, signal, (shown) => {
    const agree = button(t("connect"), onAgree, { disabled: true });
    later(shown, ARMING_MS, () => (agree.disabled = false));
    const decline = primary(t("stayAway"), () => context.navigate.back());
    const node = card(
      t("otherRelay"),
      h("p", "about", t("linkNames")),
      // Without the path, which could be made to read as another host.
      h("p", { class: "host", translate: "no" }, new URL(relay).host),
      h("p", "about", t("relayLearns")),
      h("div", "menu", decline, agree),
    );
    node.classList.add("online", "consent");
    return { node };
  });
}
