// Keeps every file of one build, and each tab on the build that it loaded. See docs/offline.md.
/* global BUILD */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Caches belong to the whole origin, which may hold other apps and other copies of this one. */
const PREFIX = `stackwell ${scope} `;
const CURRENT = PREFIX + BUILD.id;
const PAGE = "index.html";
const HASHED_NAME = /^[^/]+-[0-9a-f]{10}\.\w+$/;
/** In a replaced build's cache, the ids of the tabs that were open when it was replaced. */
const TABS = "tabs.json";

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const openTabs = async () => (await worker.clients.matchAll({ type: "all" })).map(({ id }) => id);

/** @param {string} cacheName @param {string} name */
const read = (cacheName, name) => caches.match(scope + name, { cacheName, ignoreVary: true });

/** @param {string} cacheName @returns {Promise<string[] | undefined>} undefined unless it was replaced */
const tabsOf = async (cacheName) => (await read(cacheName, TABS))?.json();

/** A hashed name means the same bytes in every build. @param {string} name */
async function readFromAnyBuild(name) {
  for (const cacheName of await ownCaches()) {
    const response = await read(cacheName, name);
    if (response) return response;
  }
}

/** @param {string} name @param {ArrayBuffer} bytes */
async function belongsToBuild(name, bytes) {
  // Some hosts add markup to pages, so a page is known by the id at its end.
  if (name === PAGE || name === "embed.html") return new TextDecoder().decode(bytes).includes(BUILD.id);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(BUILD.hashes[name]);
}

/** @param {string} name */
async function download(name) {
  const kept = HASHED_NAME.test(name) && (await readFromAnyBuild(name));
  const response = kept || (await fetch(scope + name, { cache: "no-cache" }));
  const bytes = await response.arrayBuffer();
  if (!response.ok || !(await belongsToBuild(name, bytes))) {
    throw new Error(`${name} is missing or is not from build ${BUILD.id}, so nothing was cached.`);
  }
  // Made anew, because a response that was redirected cannot answer a navigation.
  const headers = new Headers(response.headers);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  return new Response(bytes, { headers });
}

/** Stores the whole build, or none of it. */
async function store() {
  const names = Object.keys(BUILD.hashes);
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(CURRENT);
  try {
    await Promise.all(names.map((name, index) => cache.put(scope + name, responses[index])));
    // After a rollback this cache is one that had been replaced.
    await cache.delete(scope + TABS);
  } catch (error) {
    await caches.delete(CURRENT);
    throw error;
  }
}

async function retireOtherBuilds() {
  const tabs = JSON.stringify(await openTabs());
  for (const cacheName of await ownCaches()) {
    if (cacheName === CURRENT || (await tabsOf(cacheName))) continue;
    await (await caches.open(cacheName)).put(scope + TABS, new Response(tabs));
  }
}

async function deleteUnusedBuilds() {
  const open = await openTabs();
  for (const cacheName of await ownCaches()) {
    const tabs = await tabsOf(cacheName);
    if (tabs && !tabs.some((id) => open.includes(id))) await caches.delete(cacheName);
  }
}

/** Another app on the origin may have emptied every cache. */
async function tidy() {
  if (!(await caches.has(CURRENT))) await store();
  await deleteUnusedBuilds();
}

/** @param {string} name @param {WorkerFetchEvent} event */
async function find(name, { request, clientId }) {
  if (HASHED_NAME.test(name)) return readFromAnyBuild(name);
  if (request.mode !== "navigate") {
    for (const cacheName of await ownCaches()) {
      if ((await tabsOf(cacheName))?.includes(clientId)) return read(cacheName, name);
    }
  }
  return read(CURRENT, name);
}

// Waiting would hold an update back through every reload. Open tabs lose nothing: see find().
worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => {
  event.waitUntil(retireOtherBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (!Object.keys(BUILD.hashes).includes(name) && !HASHED_NAME.test(name)) return;
  const cached = find(name, event).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
  // A failure here is tried again at the next load.
  if (request.mode === "navigate") event.waitUntil(cached.then(tidy).catch(() => {}));
});
