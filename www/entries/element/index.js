// dist/stackwell.js
import { defineElement, moveIn } from "./element.js";
import { beGuest, showLinkedGame } from "./guest.js";
import { prepareForPaper } from "./print.js";
import { announce, latestTenant } from "./renewal.js";

defineElement({ onWake: beGuest, onChange: prepareForPaper, latest: () => latestTenant(import.meta.url) });
announce(moveIn);
if (globalThis.document) showLinkedGame();
