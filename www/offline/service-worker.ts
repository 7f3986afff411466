// Keeps a copy of the page for when there is no connection.
//
// The network is asked first, so every visit with a connection gets the newest version. The page is one file,
// and work is kept in storage, so a new version is never mixed with an old one and no open tab need be reloaded.

declare const self: ServiceWorkerGlobalScope;

/** After this long on a poor connection the copy is shown, and the download goes on for the next visit. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
const KEPT = [PAGE, `${scope}interlock.webmanifest`, `${scope}interlock-192.png`];
const CACHE = `interlock ${scope}`;

/** The server answers, and Interlock is no longer there. */
class Gone extends Error {}

/** Throws unless the whole file has arrived. */
async function download(address: string): Promise<Response> {
  const fetched = await fetch(address, { cache: "no-cache" });
  const body = await fetched.blob();
  const isOther = fetched.ok && address === PAGE && !(await body.text()).includes("<interlock-playground");
  if (isOther || fetched.status === 404 || fetched.status === 410) {
    // A browser keeps a worker whose script has gone.
    if (address === PAGE) await Promise.all([self.registration.unregister(), caches.delete(CACHE)]);
    throw new Gone();
  }
  if (!fetched.ok) throw new Error(`${address} answered ${fetched.status}.`);
  // Some hosts redirect index.html to its folder, and a browser opens no page that is marked as redirected.
  return new Response(body, { headers: fetched.headers });
}

async function keep(address: string, downloading: Promise<Response>): Promise<void> {
  const copy = (await downloading).clone();
  await (await caches.open(CACHE)).put(address, copy);
}

async function answer(request: Request, address: string, downloading: Promise<Response>): Promise<Response> {
  const kept = await caches.match(address, { cacheName: CACHE });
  if (!kept) return downloading.catch(() => fetch(request));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([downloading.catch((error) => (error instanceof Gone ? fetch(request) : kept)), late]);
}

self.addEventListener("install", (event) => {
  void self.skipWaiting();
  event.waitUntil(Promise.all(KEPT.map((address) => keep(address, download(address)))));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname === scope ? PAGE : origin + pathname;
  if (event.request.method !== "GET" || !KEPT.includes(address)) return;
  const downloading = download(address);
  event.waitUntil(keep(address, downloading).catch(() => {}));
  event.respondWith(answer(event.request, address, downloading));
});

export {};
