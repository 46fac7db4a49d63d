import { listen } from "../base/dom.js";
import { chooseLanguage } from "../base/text.js";
import { SKINS } from "../view/skins.js";

export const SKIN_VERSION = 1;

/** Language, theme and skin: what the page asks for, else the player's setting, else the browser's. */
export class Appearance {
  #prefersLight = matchMedia("(prefers-color-scheme: light)");
  #hasSoughtOwnSkin = false;
  /** @type {import("../view/skins.js").Skin | undefined} */
  #ownSkin;
  #app;
  #atFirst;

  /** @param {import("./app.js").App} app @param {AbortSignal} signal */
  constructor(app, signal) {
    this.#app = app;
    this.#atFirst = app.settings.values;
    listen(this.#prefersLight, "change", signal, () => app.dress());
  }

  /** A setting changed in this very element overrules the page. @template {"language" | "theme"} Name @param {Name} name */
  #changedHere(name) {
    const value = this.#app.settings.values[name];
    return value === this.#atFirst[name] ? null : value;
  }

  get language() {
    const { settings, config } = this.#app;
    return chooseLanguage([
      this.#changedHere("language"),
      config.lang,
      settings.values.language,
      ...navigator.languages,
    ]);
  }

  get theme() {
    const { settings, config } = this.#app;
    const theme = this.#changedHere("theme") ?? config.theme ?? settings.values.theme;
    return theme !== "auto" ? theme : this.#prefersLight.matches ? "light" : "dark";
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
