// Keeps the files of one build, and each tab on the build that it loaded. See docs/offline.md.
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
/** Marks a cache that so far holds only part of its build. */
const PARTIAL = "partial";
/** The background download waits until the page has asked for nothing for this long. */
const QUIET_MS = 1500;

const NAMES = Object.keys(BUILD.hashes);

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

/** The response as it is to be kept. It throws if that is not this build's file. @param {string} name @param {Response} response */
async function checked(name, response) {
  const bytes = await response.arrayBuffer();
  if (!response.ok || !(await belongsToBuild(name, bytes)))
    throw new Error(`${name} is missing or is not from build ${BUILD.id}.`);
  // Made anew, because a response that was redirected cannot answer a navigation.
  const headers = new Headers(response.headers);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  return new Response(bytes, { headers });
}

/** @param {string} name @param {AbortSignal} [signal] */
async function download(name, signal) {
  const kept = HASHED_NAME.test(name) && (await readFromAnyBuild(name));
  return checked(name, kept || (await fetch(scope + name, { cache: "no-cache", priority: "low", signal })));
}

/** An update must be whole before it replaces a whole build. A first visit begins with the plain game. */
async function namesToStore() {
  const marks = await Promise.all((await ownCaches()).map((cacheName) => read(cacheName, PARTIAL)));
  return marks.includes(undefined) && !Object(navigator).connection?.saveData ? NAMES : BUILD.plain;
}

/** Stores all of those files, or none. */
async function store() {
  const names = await namesToStore();
  const responses = [];
  // One at a time, so that the line stays free for the page.
  for (const name of names) responses.push(await download(name));
  const cache = await caches.open(CURRENT);
  try {
    for (const [index, name] of names.entries()) await cache.put(scope + name, responses[index]);
    if (names !== NAMES) await cache.put(scope + PARTIAL, new Response());
    // After a rollback this cache is one that had been replaced.
    await cache.delete(scope + TABS);
  } catch (error) {
    await caches.delete(CURRENT);
    throw error;
  }
}

/** Stops the background download, which starts again from the file that it was at. */
let filling = new AbortController();
let isFillWanted = false;
let isFilling = false;
/** How many of the page's own requests are on the line. */
let asked = 0;

/** @param {AbortSignal} signal */
async function storeTheRest(signal) {
  const cache = await caches.open(CURRENT);
  for (const name of NAMES) {
    if (!(await read(CURRENT, name))) await cache.put(scope + name, await download(name, signal));
  }
  await cache.delete(scope + PARTIAL);
}

/** @param {number} delay in ms */
async function fillIn(delay) {
  filling.abort();
  const { signal } = (filling = new AbortController());
  await new Promise((resolve) => setTimeout(resolve, delay));
  if (signal.aborted || !isFillWanted || asked > 0) return;
  if (await read(CURRENT, PARTIAL)) {
    isFilling = true;
    await storeTheRest(signal).finally(() => (isFilling = false));
  }
  for (const tab of await worker.clients.matchAll({ type: "all" })) tab.postMessage("whole");
}

/** What the player has asked for has the line to itself, and is kept. @param {string} name @param {Promise<Response>} answer */
async function giveWayTo(name, answer) {
  asked++;
  filling.abort();
  try {
    const response = (await answer).clone();
    const cache = await caches.open(CURRENT);
    // The server has dropped this build, so the next load must ask it for the new one.
    if (response.status === 404 && HASHED_NAME.test(name)) await cache.delete(scope + PAGE);
    await cache.put(scope + name, await checked(name, response));
  } finally {
    asked--;
    await fillIn(QUIET_MS);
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
  // A tab that asks for the page is looking for a newer build.
  if (request.mode !== "navigate" && name !== PAGE) {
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

// The page says when the rest of the build may be fetched. A failure is tried again when it next does.
worker.addEventListener("message", (event) => {
  const wasFilling = isFillWanted && isFilling;
  isFillWanted = event.data === "fill";
  if (!(wasFilling && isFillWanted)) event.waitUntil(fillIn(0).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (!NAMES.includes(name) && !HASHED_NAME.test(name)) return;
  const cached = find(name, event).catch(() => undefined);
  function fromServer() {
    const answer = fetch(request);
    if (NAMES.includes(name)) event.waitUntil(giveWayTo(name, answer).catch(() => {}));
    return answer;
  }
  event.respondWith(cached.then((response) => response ?? fromServer()));
  // A failure here is tried again at the next load.
  if (request.mode === "navigate") event.waitUntil(cached.then(tidy).catch(() => {}));
});
