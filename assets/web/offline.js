// Keeps a copy of the game for `worker.js` to serve offline, and moves on to a new version.
//
// A new version replaces the old one only at the menu. A player in a room keeps theirs even through
// a reload, since the others there may not be able to play with the new one.

/** `cargo web` fills this in. @type {string[]} */
const FILES = [];
const HASH = /-([0-9a-f]{16})\./;
/** Every script's name has the same hash, which stands for the whole game. */
const VERSION = HASH.exec(import.meta.url)?.[1] ?? "";
/** What an installed game can do without. */
const OPTIONAL = /^\.\/(later_|licences|preview|index|worker)/;
/** The entry in session storage that holds the version that this tab has last reloaded for. */
const TRIED = "stackmates-tried-version";
const RENEW_EVERY_MS = 60_000;

const folder = new URL(".", location.href).href;
/** It needs https, and some private windows refuse it. */
const cache = window.caches?.open(`stackmates ${folder}`).catch(() => undefined);
let room = "";
let isIdle = false;

/** Returns where a file is, given its name without the hash. @param {string} name */
export function urlOf(name) {
  return FILES.find((url) => url.replace(HASH, ".") === `./${name}`);
}

/** Stores a file, and returns whether it is stored. @param {string} url */
export async function keep(url) {
  const store = await cache;
  try {
    if (store && !(await store.match(url))) await store.add(url);
    return store !== undefined;
  } catch (error) {
    console.warn(`${url} cannot be kept for offline play: ${error}`);
    return false;
  }
}

/** Returns the server's page and its version, or nothing if the server is out of reach. */
async function newest() {
  const response = await fetch(folder, { cache: "no-cache" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  const version = /main-([0-9a-f]{16})\.js/.exec(page)?.[1];
  return version ? { page, version } : undefined;
}

/** Stores this version, if it is the newest, and then deletes what no room still needs. */
export async function install() {
  const store = await cache;
  if (!store || !navigator.serviceWorker) return;
  const [served] = await Promise.all([newest(), navigator.serviceWorker.register("./worker.js")]);
  if (served?.version !== VERSION) return;
  const kept = await Promise.all(FILES.filter((url) => !OPTIONAL.test(url)).map(keep));
  if (kept.includes(false)) return;
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await store.put(`page-${VERSION}.html`, new Response(served.page, { headers }));
  await store.put("latest", new Response(VERSION));
  console.info("the game is stored for offline play");
  const held = await (await store.match("room"))?.json();
  if (held && held.version !== VERSION && Date.now() < held.until) return;
  const needed = [...FILES, `page-${VERSION}.html`].map((url) => new URL(url, folder).href);
  for (const { url } of await store.keys()) {
    if (HASH.test(url.slice(folder.length)) && !needed.includes(url)) await store.delete(url);
  }
}

/** Tells the worker which version the room is played in. A sleeping phone has half an hour. */
async function holdVersion() {
  const held = { code: room, version: VERSION, until: Date.now() + 30 * RENEW_EVERY_MS };
  if (room) await (await cache)?.put("room", new Response(JSON.stringify(held)));
}

/** @param {string} code The room's code, or an empty string outside a room. */
export async function setRoom(code) {
  const hasLeft = room && !code;
  room = code;
  if (hasLeft) await (await cache)?.delete("room");
  else await holdVersion();
}

async function updateIfIdle() {
  const version = isIdle && !document.hidden && (await newest())?.version;
  // The worker falls back on the old version if the server is slow, which must not start a loop.
  if (!version || !isIdle || version === VERSION || sessionStorage[TRIED] === version) return;
  sessionStorage[TRIED] = version;
  location.reload();
}

/** @param {boolean} isNow Whether the game is at its menu, where a reload loses nothing. */
export function setIdle(isNow) {
  if (isIdle === isNow) return;
  isIdle = isNow;
  updateIfIdle();
}

setInterval(holdVersion, RENEW_EVERY_MS);
document.addEventListener("visibilitychange", updateIfIdle);
