/**
 * Keeps one whole version of the app on the device, and answers from it. The build fills in BUILD.
 *
 * A version is installed only once each of its files has arrived and matches its hash. Files that have arrived are
 * kept, so a download that was cut off goes on where it stopped, and an update fetches only what has changed.
 */

/** @typedef {[name: string, size: number, sha256: string]} Listed */

/** @type {{version: string, index: string, files: Listed[]}} */
const BUILD = JSON.parse("BUILD");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL("./", worker.location.href);
/** Caches, locks and channels are shared by a whole origin, which may serve the app at several paths. */
const NAME = `emptychair ${HOME.pathname}`;
const CACHE = `${NAME} ${BUILD.version}`;
const HASH = "X-Sha256";
const AT_ONCE = 6;
/** In milliseconds. A download that has brought nothing for this long is given up, to be tried again. */
const PATIENCE = 30_000;
/** @type {Record<string, string>} A host may not know them. */
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
};

/**
 * @param {Listed} file
 * @param {(bytes: number) => void} arrived
 */
async function download([name, , sha256], arrived) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), PATIENCE);
  const counting = new TransformStream({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), PATIENCE);
      arrived(chunk.length);
      onward.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(new URL(name, HOME), { cache: "no-store", signal: stop.signal });
    const content = await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
    const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", content))];
    if (digest.map((byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256)
      throw new DOMException(name, "DataError");
    const type = TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    return new Response(content, { headers: { "Content-Type": type, [HASH]: sha256 } });
  } finally {
    clearTimeout(timer);
  }
}

/** Tells the pages how far it has come, or why it stopped. */
async function install() {
  const news = new BroadcastChannel(NAME);
  const total = BUILD.files.reduce((sum, [, size]) => sum + size, 0);
  let [done, told] = [0, -1];
  /** @param {number} bytes */
  const arrived = (bytes) => {
    done += bytes;
    const percent = Math.min(Math.floor((100 * done) / total), 100);
    if (percent !== told) news.postMessage({ percent });
    told = percent;
  };
  const waiting = [...BUILD.files].sort((one, other) => one[1] - other[1]);
  const fetchMore = async () => {
    const cache = await caches.open(CACHE);
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const [name, size, sha256] = file;
      const address = new URL(name, HOME);
      const [own, other] = [await cache.match(address), await caches.match(address)];
      const found = [own, other].find((response) => response?.headers.get(HASH) === sha256);
      if (found) arrived(size);
      if (!own || found !== own) await cache.put(address, found ?? (await download(file, arrived)));
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchMore));
  const failed = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failed) return;
  // The matches need the room more than half an app does.
  if (failed.reason.name === "QuotaExceededError") await caches.delete(CACHE);
  news.postMessage({ fault: failed.reason.name, about: failed.reason.message });
  throw failed.reason;
}

/** Removes other versions, but for those that a page still runs: it holds a lock of its cache's name. */
async function tidy() {
  const { held = [] } = await navigator.locks.query();
  for (const name of await caches.keys()) {
    const isSpare = name.startsWith(`${NAME} `) && name !== CACHE && !held.some((lock) => lock.name === name);
    if (isSpare && !worker.registration.installing && !worker.registration.waiting) await caches.delete(name);
  }
}

/**
 * A page of an older version gets its own files still. One that the browser has thrown away is fetched again.
 * @param {Request} request
 */
async function answer(request) {
  const kept = (await caches.match(request.url, { cacheName: CACHE })) ?? (await caches.match(request.url));
  const file = !kept && BUILD.files.find(([name]) => new URL(name, HOME).href === request.url);
  if (!file) return kept ?? fetch(request);
  const fetched = await download(file, () => {});
  const copy = fetched.clone();
  await caches.open(CACHE).then((cache) => cache.put(request.url, copy).catch(() => {}));
  return fetched;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : tidy());
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== HOME.origin || !pathname.startsWith(HOME.pathname)) return;
  const isIndex = ["", "index.html"].includes(pathname.slice(HOME.pathname.length));
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "frame-ancestors 'self'" };
  event.respondWith(isIndex ? new Response(BUILD.index, { headers }) : answer(event.request));
});
