import { listen } from "../base/dom.js";
import { chooseLanguage } from "../base/text.js";
import { SKINS } from "./skins.js";

/** Language, theme and skin: what the page asks for, else the player's setting, else the browser's. */
export class Look {
  /** What the element's attributes ask for. @type {{ language?: string | null, theme?: "dark" | "light" }} */
  asked = {};
  #prefersLight = matchMedia("(prefers-color-scheme: light)");
  /** @type {{ png?: string, skin?: import("./skins.js").Skin }} */
  #own = {};
  #settings;
  #onChange;

  /** @param {import("../store/settings.js").Settings} settings @param {AbortSignal} signal @param {(error?: unknown) => void} onChange */
  constructor(settings, signal, onChange) {
    this.#settings = settings;
    this.#onChange = onChange;
    listen(this.#prefersLight, "change", signal, () => onChange());
  }

  /** A setting changed in this very element overrules the page. @param {"language" | "theme"} name */
  #wish(name) {
    const chosen = this.#settings.values[name];
    return this.#settings.changedHere.has(name) ? [chosen] : [this.asked[name] ?? chosen, chosen];
  }

  get language() {
    return chooseLanguage([...this.#wish("language"), ...navigator.languages]);
  }

  get theme() {
    const [theme] = this.#wish("theme");
    return theme !== "auto" ? theme : this.#prefersLight.matches ? "light" : "dark";
  }

  /** A player who needs the patterns always gets them. @param {{ skin?: import("./skins.js").Skin, isApart?: boolean }} [rules] */
  skin(rules) {
    const { skin } = this.#settings.values;
    if (rules?.skin && (rules.isApart ? skin !== "patterned" : skin === "glaze")) return rules.skin;
    if (skin !== "own") return SKINS[skin];
    const png = this.#settings.ownSkin;
    if (png !== this.#own.png) this.#load((this.#own = { png }));
    return this.#own.skin ?? SKINS.glaze;
  }

  /** @param {{ png?: string, skin?: import("./skins.js").Skin }} own */
  async #load(own) {
    if (!own.png) return;
    try {
      own.skin = await (await import("./own-skin.js")).skinFrom(own.png);
      this.#onChange();
    } catch (error) {
      this.#onChange(error);
    }
  }
}
