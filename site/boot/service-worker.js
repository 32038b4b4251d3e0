// Keeps one whole version of the site for offline use. The build puts RELEASE above this:
// the version, every file's path and hash, every article's path and mark, and the 404 page.
//
// All versions share one cache, in which a key always stands for the same bytes. So an update
// downloads only what changed, an interrupted one resumes, and neither can touch the version in use.

const { scope } = self.registration;
// Caches belong to the origin, which another copy of the site may share.
const CACHE = `wartable ${scope}`;
const PAGE = `${scope}?${RELEASE.version}`;
const IN_USE = `${scope}?in-use`;
const ASSETS = `${scope}assets/`;
const EXAMPLES = `${scope}examples/`; // These pages exist, but only online.
const PREVIEWS = `${scope}s/`; // Pages for chat apps, which only pass a reader on.
const KEPT = { ...RELEASE.files, ...RELEASE.articles };

function keyOf(path) {
  const url = scope + path;
  return url.startsWith(ASSETS) ? url : `${url}?${encodeURIComponent(KEPT[path])}`;
}

async function lookUp(key) {
  return caches.match(key, { cacheName: CACHE, ignoreVary: true });
}

async function fetchFile(path) {
  // The page has just put most files in the HTTP cache. The hash tells if a copy there is bad.
  const ask = async (cache) => {
    const response = await fetch(scope + path, { cache, integrity: RELEASE.files[path] });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return response;
  };
  return ask("default").catch(() => ask("reload"));
}

async function fetchPage(path, mark) {
  const response = await fetch(scope + path, { cache: "no-cache" });
  const html = await response.text();
  // Some hosts rewrite pages, so a hash cannot be asked of this one.
  const whole = response.ok && html.includes(mark) && html.includes("</html>");
  if (!whole) throw new Error("The page is not this version's");
  // A fresh response, because a browser refuses a redirected one for a navigation.
  return new Response(html, { headers: response.headers });
}

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (key, download) => (await lookUp(key)) ?? cache.put(key, await download());
  const download = (path) => (path in RELEASE.files ? fetchFile(path) : fetchPage(path, KEPT[path]));
  await Promise.all(Object.keys(KEPT).map((path) => keep(keyOf(path), () => download(path))));
  await keep(PAGE, () => fetchPage("", RELEASE.version));
}

/** Drops all but this version and the one before, which other tabs may still be running. */
async function activate() {
  const cache = await caches.open(CACHE);
  const own = [PAGE, ...Object.keys(KEPT).map(keyOf)];
  const previous = (await (await lookUp(IN_USE))?.json()) ?? [];
  const kept = new Set([IN_USE, ...own, ...previous]);
  await cache.put(IN_USE, new Response(JSON.stringify(own)));
  const stale = (await cache.keys()).filter(({ url }) => !kept.has(url));
  await Promise.all(stale.map((request) => cache.delete(request, { ignoreVary: true })));
  await self.clients.claim();
}

function keyFor(request) {
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).replace(/(^|\/)index\.html$/, "$1");
  if (path === "") return PAGE;
  return url.startsWith(ASSETS) || Object.hasOwn(KEPT, path) ? keyOf(path) : undefined;
}

async function respond(event, key) {
  const kept = await lookUp(key).catch(() => undefined);
  if (kept) return kept;
  // Something has cleared the cache. Fill it again, if this version is still to be had.
  if (key === PAGE) event.waitUntil(install().catch(() => {}));
  return fetch(event.request);
}

/** For a page that is not kept. Not every host shows the site's 404 page, and none does offline. */
function visit(request) {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const notFound = () => new Response(RELEASE.notFound, { status: 404, headers });
  return new URL(request.url).pathname.includes("%23") ? notFound() : fetch(request).catch(notFound);
}

const pathOf = (url) => url.slice(scope.length).split(/[?#]/)[0];
const isPreview = (url) => url.startsWith(PREVIEWS) && !/[.%]/.test(pathOf(url));

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const key = keyFor(event.request);
  const { mode, url } = event.request;
  if (key) event.respondWith(respond(event, key));
  // A redirect keeps the fragment.
  else if (mode === "navigate" && isPreview(url)) event.respondWith(Response.redirect(scope + new URL(url).search));
  else if (mode === "navigate" && Object.hasOwn(KEPT, `${pathOf(url)}/`)) event.respondWith(Response.redirect(`${scope}${pathOf(url)}/`));
  else if (mode === "navigate" && !url.startsWith(EXAMPLES)) event.respondWith(visit(event.request));
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const address = `${scope}#${event.notification.data}`;
  const show = (windows) => {
    const tab = windows.find(({ frameType, url }) => frameType !== "nested" && keyFor(new Request(url)) === PAGE);
    tab?.postMessage({ open: event.notification.data });
    return tab?.focus() ?? self.clients.openWindow(address);
  };
  event.waitUntil(self.clients.matchAll({ type: "window" }).then(show));
});
