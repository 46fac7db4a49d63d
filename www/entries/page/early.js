// Runs before the game's script has arrived: shows a newcomer the title, and notes what they press. See index.js.
import { chooseLanguage } from "../../base/text.js";

function isNewcomer() {
  try {
    return (
      !location.search &&
      !location.hash &&
      !Object.keys(localStorage).some((key) => key.startsWith("stackwell:"))
    );
  } catch {
    return false;
  }
}

const root = /** @type {HTMLElement} */ (document.querySelector(".root"));
if (location.protocol !== "file:" && isNewcomer()) {
  root.lang = chooseLanguage(navigator.languages);
  if (root.lang !== "en")
    for (const node of root.querySelectorAll("[data-zh]")) node.textContent = node.getAttribute("data-zh");
  if (matchMedia("(prefers-color-scheme: light)").matches) root.dataset.theme = "light";
  root.hidden = false;
  if (window === top) root.querySelector("button")?.focus();
  root.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    root.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    target.setAttribute("aria-busy", "true");
  };
}
