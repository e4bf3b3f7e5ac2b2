// Keeps one release whole, and serves it with no network. `scripts/site` puts RELEASE above this.

/** @type {{name: string, digests: Record<string, string>}} */
// @ts-expect-error
const { name, digests } = RELEASE;
/** The page's types do not describe a service worker. @type {any} */
const worker = self;

const { scope } = worker.registration;
const PREFIX = `anneau ${scope} `;
const CACHE = PREFIX + name;
const INDEX = "index.html";
const AT_ONCE = 6;

/** With its digest, so that a file which two releases share is fetched once. @param {string} path */
const keyOf = (path) => `${scope}${path}?${encodeURIComponent(digests[path])}`;

/** Fails on a file of another release. @param {string} path */
async function fetchFile(path) {
  // Some hosts add a script of their own to every page.
  const integrity = path === INDEX ? "" : `sha256-${digests[path]}`;
  const address = scope + path;
  const response = await fetch(address, {
    integrity,
    cache: integrity ? "force-cache" : "reload",
  }).catch(() => fetch(address, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, since a page cannot be answered with one that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

async function keepRelease() {
  const cache = await caches.open(CACHE);
  const paths = Object.keys(digests);
  async function keepSome() {
    for (let path = paths.pop(); path; path = paths.pop()) {
      if (await cache.match(keyOf(path))) continue;
      await cache.put(keyOf(path), (await caches.match(keyOf(path))) ?? (await fetchFile(path)));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepSome));
}

async function forgetOtherReleases() {
  // A newer one may be arriving.
  if (worker.registration.installing || worker.registration.waiting) return;
  const others = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== CACHE);
  await Promise.all(others.map((key) => caches.delete(key)));
}

/** @param {string} path */
async function serve(path) {
  return (await caches.match(keyOf(path), { cacheName: CACHE })) ?? fetchFile(path);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepRelease());
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), forgetOtherReleases()]));
// The page says when no game is on.
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.startsWith(scope) && (address.slice(scope.length) || INDEX);
  if (path && Object.hasOwn(digests, path)) event.respondWith(serve(path));
};
