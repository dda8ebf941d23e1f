// Serves one whole version of the app from one cache. The build fills in BUILD.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

// Other apps, and other copies of this one, may share the origin's caches.
const family = `flagfall ${home} `;
const cacheName = family + BUILD.id;

/**
 * Fetches past the HTTP cache, and fails unless the file is this version's.
 * @param {string} name
 * @param {string} integrity
 */
async function fetchOwn(name, integrity) {
  const response = await fetch(name, { cache: "reload", integrity });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // Hosts may add to the page, so it is known by its script and not by its hash.
  if (!integrity && !(await response.clone().text()).includes(BUILD.script))
    throw new Error(`${name}: another version`);
  // A fresh Response, because a navigation rejects one that was redirected.
  return new Response(await response.blob(), response);
}

async function precache() {
  const files = Object.entries(BUILD.files);
  const responses = await Promise.all(files.map(([name, integrity]) => fetchOwn(name, integrity)));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([name], index) => cache.put(name, responses[index])));
}

async function dropOldVersions() {
  for (const name of await caches.keys()) if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === `${home}index.html` ? home : origin + pathname;
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
// A new version waits until the app asks for it, between games, or until every tab has closed.
worker.addEventListener("message", () => worker.skipWaiting());
