// The relays that the site itself names. Any other came from a link.
import { RELAY } from "build:facts";
import { siteOf } from "../../ui/site.js";
import { relayAt } from "./addresses.js";

/** embed.html copies its attributes from its address, which anyone can write. */
const hasLinkedAttributes = () => document.querySelector("stackwell-game[data-frame]") !== null;

/** The usual one comes first. @param {import("../../ui/types.js").Page} page */
export const ownRelays = (page) =>
  [hasLinkedAttributes() ? undefined : page.relay, RELAY, siteOf(page)].flatMap((text) =>
    text ? [relayAt(text, location.href)] : [],
  );
