// Keeps one build whole for offline play. The build puts its `version` and `files` before this.

/** @type {{ version: string, files: string[] }} */
const { version, files } = Reflect.get(self, "build");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const { scope } = worker.registration;
// Caches belong to the whole origin, which may hold other games.
const family = `wordkiln ${scope} `;
const cacheName = family + version;
const addresses = files.map((file) => new URL(file, scope).href);
const PATIENCE = 3000;

async function install() {
  const cache = await caches.open(cacheName);
  // Files with a hash in their name may come from the HTTP cache, but the page must be this one.
  await cache.addAll([new Request(scope, { cache: "no-cache" }), ...addresses]);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} address */
const cached = (address) => caches.match(address, { cacheName, ignoreVary: true });

/**
 * The newest page if the network answers in time, so that new words arrive; else the kept one.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const first = await Promise.race([fresh, late]).catch(() => undefined);
  if (first instanceof Response && first.status < 500) return first;
  return (await cached(scope)) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(page(request));
  } else if (addresses.includes(address)) {
    event.respondWith(cached(address).then((response) => response ?? fetch(request)));
  }
});
