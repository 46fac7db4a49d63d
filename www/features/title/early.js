// A newcomer's title as plain markup, which the build puts at the top of the game's page. It has the real one's layout.
import { LANGUAGES } from "../../base/text.js";
import { wordsOf } from "../../ui/text.js";
import { WELL } from "./logo.js";
import { TITLE_TEXT } from "./text.js";

/** @param {Parameters<import("../../ui/text.js").Words<keyof typeof TITLE_TEXT>>[0]} key */
function words(key) {
  const [english, chinese] = LANGUAGES.map((language) => wordsOf({ look: { language } }, TITLE_TEXT)(key));
  return `data-zh="${chinese}">${english}`;
}

/** @param {Parameters<typeof words>[0][]} names */
const buttons = (names) => names.map((name) => `<button name="${name}" ${words(name)}</button>`).join("");

export const EARLY_TITLE = `<div class="root" hidden><div><div class="screen title">
  <div class="brand">
    <h1><svg class="logo" viewBox="${WELL.viewBox}" aria-label="Stackwell"><path class="frame" d="${WELL.outline}"/></svg></h1>
    <p ${words("tagline")}</p>
  </div>
  <div class="chosen">
    <div class="heading"><div><h2 ${words("marathon")}</h2><p class="best"></p></div></div>
    <p class="about" ${words("marathonAbout")}</p>
    <button class="primary" ${words("play")}</button>
  </div>
  <div class="ways">${buttons(["learn", "versus", "online"])}</div>
  <div class="modes"><button name="more" aria-expanded="false" ${words("moreModes")}</button></div>
  <div class="links">${buttons(["help", "records", "settings"])}</div>
</div></div></div>`;
