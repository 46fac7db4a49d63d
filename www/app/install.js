// Makes the page an installable app, late enough that it never competes with the first piece.

const AFTER_START_MS = 1500;
const ON_TITLE_MS = 4000;

let isInstalled = false;

function install() {
  if (isInstalled) return;
  isInstalled = true;
  // A browser fetches the manifest and an icon as soon as it sees their links.
  document.head.append(/** @type {HTMLTemplateElement} */ (document.querySelector("#app-links")).content);
  register().catch((error) => console.info("Stackwell will not work offline:", error));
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
