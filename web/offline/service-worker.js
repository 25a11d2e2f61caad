// Keeps one whole build for use offline.
//
// Builds cannot mix: a page names its other files by their contents, so any cache may answer for those. Pages
// come from the network while there is one. A running game is never reloaded, and the caches of the last few
// builds are kept, since a tab that stays open may yet ask for its own job module.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const buildsKept = 3;
/** How long a poor connection may delay a page that is in the cache, in milliseconds. */
const patience = 2500;

// Caches belong to the origin, where there may be other sites and other copies of this one.
const scope = worker.registration.scope;
const cachePrefix = `queens-garden ${scope} `;
const cacheName = cachePrefix + OFFLINE.version;

/** @param {string} name */
async function download(name) {
  const response = await fetch(name, { cache: OFFLINE.hashed.includes(name) ? "default" : "no-cache" });
  const body = await response.blob();
  // In the middle of a deployment the files may be another build's. The browser tries again on the next visit.
  const foreign = name === "index.html" && !(await body.text()).includes(OFFLINE.script);
  const substituted = !name.endsWith(".html") && body.type.includes("html");
  if (!response.ok || foreign || substituted) throw new Error(`${name} is not of build ${OFFLINE.version}`);
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

async function install() {
  const names = [...OFFLINE.hashed, ...OFFLINE.named];
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.slice(0, 1 - buildsKept).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function networkFirst(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  const answered = fresh.then(
    (response) => (response.status < 400 ? response : undefined),
    () => undefined,
  );
  const kept = await caches.match(name, { cacheName, ignoreVary: true });
  if (!kept) return fresh;
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  return (await Promise.race([answered, late])) ?? kept;
}

/** @param {Request} request */
async function cacheFirst(request) {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (OFFLINE.named.includes(name)) event.respondWith(networkFirst(request, name));
  else if (name.startsWith("assets/")) event.respondWith(cacheFirst(request));
});
