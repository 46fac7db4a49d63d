// Makes the page an installable app, late enough that it never competes with the first piece.

const AFTER_START_MS = 1500;
const ON_TITLE_MS = 4000;

let isInstalled = false;

function install() {
  /** @type {HTMLTemplateElement | null} */
  const links = document.querySelector("#app-links");
  // The single file has nothing to install.
  if (isInstalled || !links) return;
  isInstalled = true;
  // A browser fetches the manifest and an icon as soon as it sees their links.
  document.head.append(links.content);
  keepStorage().catch(() => {});
  register().catch((error) => console.info("Stackwell will not work offline:", error));
}

/** Asks the browser not to evict records when the disk runs low. Firefox alone would put that to the player. */
async function keepStorage() {
  if (!/\bFirefox\//.test(navigator.userAgent)) await navigator.storage.persist();
}

/** Plain HTTP has no service workers, and in a sandboxed frame even asking for them throws. */
async function register() {
  const registration = await navigator.serviceWorker?.register("service-worker.js");
  // An installed app can stay open for weeks without the load that would look for an update.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

/** @param {HTMLElement} game @param {HTMLElement} root */
export function installLater(game, root) {
  game.addEventListener("start", () => setTimeout(install, AFTER_START_MS), { once: true });
  // A game that is counting down has yet to show its first piece.
  setTimeout(() => setTimeout(install, root.dataset.phase === "playing" ? ON_TITLE_MS : 0), ON_TITLE_MS);
}
