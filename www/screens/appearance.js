import { listen } from "../base/dom.js";
import { chooseLanguage } from "../base/text.js";
import { SKINS } from "../view/skins.js";

export const SKIN_VERSION = 1;

/** Language, theme and skin: the player's choice first, then the page's, then the browser's. */
export class Appearance {
  #prefersLight = matchMedia("(prefers-color-scheme: light)");
  #hasSoughtOwnSkin = false;
  /** @type {import("../view/skins.js").Skin | undefined} */
  #ownSkin;
  #app;

  /** @param {import("./app.js").App} app @param {AbortSignal} signal */
  constructor(app, signal) {
    this.#app = app;
    listen(this.#prefersLight, "change", signal, () => app.dress());
  }

  get language() {
    return chooseLanguage([
      this.#app.settings.values.language,
      this.#app.config.lang,
      ...navigator.languages,
    ]);
  }

  get theme() {
    const { theme } = this.#app.settings.values;
    return theme === "auto"
      ? (this.#app.config.theme ?? (this.#prefersLight.matches ? "light" : "dark"))
      : theme;
  }

  /** Classic keeps its console look, except for a player who needs the patterns. @param {boolean} classic */
  skin(classic) {
    const { skin } = this.#app.settings.values;
    if (classic && skin !== "patterned") return SKINS.console;
    if (skin !== "own") return SKINS[skin];
    if (!this.#hasSoughtOwnSkin) this.loadOwnSkin();
    return this.#ownSkin ?? SKINS.glaze;
  }

  async loadOwnSkin() {
    this.#hasSoughtOwnSkin = true;
    const png = this.#app.store.read("skin", SKIN_VERSION)?.png;
    if (typeof png !== "string") return;
    try {
      this.#ownSkin = await (await import("../view/own-skin.js")).skinFrom(png);
      this.#app.dress();
    } catch {
      this.#app.notify(this.#app.t("cannotOpen"));
    }
  }
}
