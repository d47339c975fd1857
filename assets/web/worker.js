// The service worker. It serves what `offline.js` has stored, and has no version of its own.

/** How long the server may take to answer before the stored game starts instead. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;

function openStore() {
  return caches.open(`stackmates ${folder}`);
}

/** @param {Request} request */
async function page(request) {
  const store = await openStore();
  const held = await (await store.match("room"))?.json();
  const isHeld = held && Date.now() < held.until && new URL(request.url).hash === `#${held.code}`;
  const ofRoom = isHeld && (await store.match(`page-${held.version}.html`));
  if (ofRoom) return ofRoom;
  const stored = await store.match(`page-${await (await store.match("latest"))?.text()}.html`);
  if (!stored) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fetch(request).catch(() => undefined), late]);
  // A proxy or a tunnel answers with an error when the server behind it is gone.
  return answer && answer.status < 400 ? answer : stored;
}

/** @param {Request} request */
async function file(request) {
  return (await (await openStore()).match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.startsWith(folder) && request.url.slice(folder.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && (name === "" || name === "index.html")) {
    event.respondWith(page(request));
  } else if (name && /-[0-9a-f]{16}\./.test(name)) {
    event.respondWith(file(request));
  }
});
