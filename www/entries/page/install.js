// Makes the page an installable app that works offline.
import { messages, translator } from "../../base/text.js";

const INSTALL_TEXT = messages({
  ready: ["Stackwell is ready to play offline.", "Stackwell 已可离线游玩。"],
  plain: ["The plain game is ready to play offline.", "基本玩法已可离线游玩。"],
});
const WORKER = "service-worker.js";
const FIRST_RETRY_MS = 5000;
const NUDGE_MS = 15000;

/** @import { Shell } from "../../shell/shell.js" */

let isInstalled = false;

/** @param {Shell} shell */
export function install(shell) {
  /** @type {HTMLTemplateElement | null} */
  const links = document.querySelector("#app-links");
  // The single file has nothing to install.
  if (isInstalled || !links) return;
  isInstalled = true;
  // A browser fetches the manifest and an icon as soon as it sees their links.
  document.head.append(links.content);
  keepStorage().catch(() => {});
  keepOffline(shell).catch((error) => console.info("Stackwell will not work offline:", error));
}

/** Asks the browser not to evict records when the disk runs low. Firefox alone would put that to the player. */
async function keepStorage() {
  if (!/\bFirefox\//.test(navigator.userAgent)) await navigator.storage.persist();
}

/** Plain HTTP has no service workers, and in a sandboxed frame even asking for them throws. @param {Shell} shell */
async function keepOffline(shell) {
  const workers = navigator.serviceWorker;
  let isReady = (await workers.getRegistration())?.active?.scriptURL === new URL(WORKER, location.href).href;
  const register = () => workers.register(WORKER).catch(() => {});
  /** A set-up that fails leaves nothing behind, so it is simply begun again. @param {number} wait */
  function persist(wait) {
    register();
    setTimeout(() => isReady || persist(wait * 2), wait);
  }
  persist(FIRST_RETRY_MS);
  addEventListener("online", register);
  // An installed app can stay open for weeks without the load that would look for an update.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await register())?.update().catch(() => {});
  });
  const isFirstVisit = !isReady;
  if (isFirstVisit) await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  isReady = true;
  const savesData = Object(navigator).connection?.saveData;
  if (!savesData) await fetchTheRest(shell);
  if (isFirstVisit) tellBetweenGames(shell, savesData ? "plain" : "ready");
}

/** The worker gives way to the page's downloads by itself, but cannot see a room's traffic. @param {Shell} shell */
async function fetchTheRest(shell) {
  const workers = navigator.serviceWorker;
  const life = new AbortController();
  let said = "";
  function say() {
    const word = shell.router.routes.some(({ name }) => name === "online") ? "wait" : "fill";
    if (word !== said) workers.controller?.postMessage((said = word));
  }
  shell.listeners.add(life.signal, say);
  // A download that failed, or a worker that the browser has stopped, starts again.
  const timer = setInterval(() => ((said = ""), say()), NUDGE_MS);
  say();
  await new Promise((resolve) => (workers.onmessage = resolve));
  life.abort();
  clearInterval(timer);
}

/** @param {Shell} shell @param {keyof typeof INSTALL_TEXT} news */
function tellBetweenGames(shell, news) {
  const waiting = new AbortController();
  const tell = () => {
    if (shell.root.dataset.phase !== "title") return;
    waiting.abort();
    shell.services.notify(translator(INSTALL_TEXT, shell.services.look.language)(news));
  };
  shell.listeners.add(waiting.signal, tell);
  tell();
}
