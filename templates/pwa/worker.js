// The service worker. Pages always come from the server; without one it gives the offline page.
// Its cache holds nothing that belongs to a seat.
const CACHE = "larpapp-{{ release }}";
const FILES = {{ files|tojson }};
const SLOW_MS = 1500;
const isOurs = (response) => response.headers.has("Larp-Release");

async function keep() {
  const cache = await caches.open(CACHE);
  if (await cache.match("/offline")) return;
  const page = await fetch("/offline", { credentials: "omit", cache: "reload" });
  if (!page.ok) throw new Error("no offline page");
  const scripts = (await page.clone().text()).match(/\/static\/[^"]+\.(js|svg)/g);
  await cache.addAll([...new Set([...FILES, ...scripts])]);
  await cache.put("/offline", page); // last, so that it is never there without its files
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith("larpapp-") && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

// A slow page is waited for as long as the server shows signs of life.
async function open(request) {
  let isSettled = false;
  const asked = fetch(request).finally(() => { isSettled = true; });
  const silence = async () => {
    while (!isSettled) {
      await new Promise((resolve) => setTimeout(resolve, SLOW_MS));
      const giveUp = new AbortController();
      setTimeout(() => giveUp.abort(), 2 * SLOW_MS);
      if (!isSettled) await fetch("/ping", { cache: "no-store", signal: giveUp.signal });
    }
    return asked;
  };
  const response = await Promise.race([asked, silence()]).catch(() => null);
  if (response && (response.status < 502 || isOurs(response))) return response;
  return (await caches.match("/offline")) ?? asked;
}

addEventListener("install", (event) => event.waitUntil(keep().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases().then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(keep().catch(() => {})));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(open(request));
  else if (new URL(request.url).pathname.startsWith("/static/")) {
    event.respondWith(caches.match(request, { ignoreVary: true, ignoreSearch: true }).then((kept) => kept ?? fetch(request)));
  }
});
