// The service worker. EXPORT, put before this by the export, has its version and the files that each game needs.
// A new export saves the same games again in a cache of its own, and the old cache goes only once that is done.

const { scope } = registration;
const FAMILY = `wargame-rules-tutor ${scope} `;
const CACHE = FAMILY + EXPORT.version;
const PATIENCE_MS = 4000; // for the network, when a saved page could be shown instead
const AT_ONCE = 6;

const address = (path) => new URL(path, scope).href;
const isAsset = (url) => url.startsWith(scope + EXPORT.assets); // Its name changes whenever it does.
const mark = (game) => address(`saved/${encodeURIComponent(game)}`);
const needs = (game) => [...EXPORT.common, ...EXPORT.games[game]];
const ALL = [...new Set([...EXPORT.common, ...Object.values(EXPORT.games).flat()])].map(address);
const BY_NAME = new Map(ALL.map((url) => [unescape(url), url])); // Links differ in which characters they escape.
const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

async function savedIn(cacheName) {
  const games = Object.keys(EXPORT.games);
  const marks = await Promise.all(games.map((game) => caches.match(mark(game), { cacheName })));
  return games.filter((_, n) => marks[n]);
}

async function download(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  const content = await response.blob();
  const version = url.endsWith(".html") && (await content.text()).match(/name="tutor-export" content="(\w+)"/)?.[1];
  if (version && version !== EXPORT.version) throw new Error(`${url} is from another export`);
  // Made anew, since a response that was redirected cannot answer a navigation.
  return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function store(paths, report = () => {}) {
  const [cache, left] = [await caches.open(CACHE), paths.map(address)];
  async function work() {
    for (let url; (url = left.pop()); report(1 - left.length / paths.length)) {
      if (await cache.match(url)) continue;
      const had = isAsset(url) && (await caches.match(url));
      await cache.put(url, had || (await download(url)));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

const REQUESTS = {
  list() {},
  async save(game, report) {
    await store(needs(game), report);
    await (await caches.open(CACHE)).put(mark(game), new Response());
  },
  async remove(game) {
    const cache = await caches.open(CACHE);
    await cache.delete(mark(game));
    const stillNeeded = new Set((await savedIn(CACHE)).flatMap(needs));
    for (const path of EXPORT.games[game]) if (!stillNeeded.has(path)) await cache.delete(address(path));
  },
};

async function answer({ request, game }, port) {
  let error = "";
  try {
    await REQUESTS[request](game, (share) => port.postMessage({ share }));
  } catch ({ name }) {
    error = name;
  }
  port.postMessage({ saved: await savedIn(CACHE), error });
}

async function install() {
  await store(EXPORT.shell);
  const saved = await Promise.all((await olderCaches()).map(savedIn));
  for (const game of new Set(saved.flat())) await REQUESTS.save(game);
  await skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  for (const cacheName of await olderCaches()) {
    for (const url of ALL.filter(isAsset)) {
      const had = await caches.match(url, { cacheName });
      if (had && !(await cache.match(url))) await cache.put(url, had);
    }
    await caches.delete(cacheName);
  }
  await clients.claim();
}

async function asset(event) {
  const kept = await caches.match(event.request.url, { cacheName: CACHE });
  if (kept) return kept;
  const response = await fetch(event.request);
  const copy = response.clone();
  if (response.status === 200) event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request.url, copy)).catch(() => {}));
  return response;
}

// The network comes first, so that a new export is seen at once.
async function page(request, url) {
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(url, { cacheName: CACHE });
  if (!kept) return fresh.catch(() => (request.mode === "navigate" ? Response.redirect(`${address(EXPORT.shell[0])}#unsaved`) : Response.error()));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept), () => kept), late]);
}

/** Hosts serve a folder's index.html at the folder, and some leave out ".html". */
function fileAt(url) {
  const bare = unescape(url.split(/[?#]/)[0]);
  return [bare, `${bare}.html`, `${bare}index.html`].map((name) => BY_NAME.get(name)).find(Boolean);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(answer(event.data, event.ports[0])));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET") return;
  if (isAsset(url)) event.respondWith(asset(event));
  else if (fileAt(url)) event.respondWith(page(event.request, fileAt(url)));
});
