// Locks across tabs, which stop two tabs from being the same player. Web Locks need https, so a
// lock (a claim) is a lease in local storage that its tab keeps renewing.
//
// Tapping a room's link again opens a new tab and hides the old one, which a phone keeps running
// for a minute. The new tab then takes the old one's key, and so its seat.

import { after } from "./timer.js";

const PREFIX = "stackmates-claim/";
/** The entry in session storage that holds the number of the key slot that this tab last used. */
const LAST_KEY = "stackmates-last-key";
const RENEW_EVERY_MS = 1000;
/** A claim's lifetime, so that a new tab can take the seat of one that sleeps or is gone. */
const LASTS_MS = 4000;

const tab = crypto.getRandomValues(new Uint32Array(2)).join();
/** @type {Set<string>} */
const held = new Set();
/** A page that is being left turns hidden only afterwards, which must not renew its claims. */
let isLeft = false;

/**
 * @param {string} path
 * @returns {{ tab: string, renewed: number, hiddenIn: string } | null}
 */
function noteOn(path) {
  return JSON.parse(localStorage.getItem(PREFIX + path) ?? "null");
}

/** Returns the code in the page's address, without what chat apps add to a link. */
function room() {
  return /[a-z0-9-]+/i.exec(location.hash)?.[0].replace(/-/g, "").toUpperCase() ?? "";
}

/** Returns the number of the key that a hidden tab plays this page's room with, or else 0. */
function keyLeftBehind() {
  // A tab that opens in the background must not take the seat from under the player.
  if (document.hidden) return 0;
  const paths = Object.keys(localStorage).filter((name) => name.startsWith(`${PREFIX}keys/`));
  const isHere = (/** @type {string} */ name) =>
    room() && noteOn(name.slice(PREFIX.length))?.hiddenIn === room();
  return Number(paths.find(isHere)?.split("/")[2] ?? 0);
}

/** @param {string} path */
function renew(path) {
  const note = { tab, renewed: Date.now(), hiddenIn: document.hidden ? room() : "" };
  localStorage.setItem(PREFIX + path, JSON.stringify(note));
}

/** @param {string} path */
function withdraw(path) {
  if (noteOn(path)?.tab === tab) localStorage.removeItem(PREFIX + path);
}

/** @param {string} path */
function isTaken(path) {
  const note = noteOn(path);
  const isFresh = note !== null && Math.abs(Date.now() - note.renewed) < LASTS_MS;
  return held.has(path) || (isFresh && path !== `keys/${keyLeftBehind()}/lock`);
}

/** @param {string} path */
export function claim(path) {
  // A reloaded tab keeps its key, even if a slot with a lower number has become free.
  const key = Number(/^keys\/(\d+)\//.exec(path)?.[1]);
  const last = Number(sessionStorage.getItem(LAST_KEY)) || keyLeftBehind();
  if (isTaken(path) || (key < last && !isTaken(`keys/${last}/lock`))) return false;
  renew(path);
  held.add(path);
  if (key) sessionStorage.setItem(LAST_KEY, String(key));
  return true;
}

/** @param {string} path */
export function release(path) {
  held.delete(path);
  withdraw(path);
}

/** @param {string | null} key */
function isOurs(key) {
  return [...held].some((path) => PREFIX + path === key);
}

function renewAll() {
  if (notice.hasFailed() || isLeft) return;
  for (const path of held) {
    if ((noteOn(path)?.tab ?? tab) !== tab) return notice.fail("elsewhere", "");
    try {
      renew(path);
    } catch {
      // The storage is full, which the game reports when it next saves.
    }
  }
}

async function keepRenewing() {
  for (;;) {
    await after(RENEW_EVERY_MS);
    renewAll();
  }
}

keepRenewing();
document.addEventListener("resume", renewAll);
document.addEventListener("visibilitychange", renewAll);
window.addEventListener("storage", ({ key }) => isOurs(key) && renewAll());
window.addEventListener("pagehide", () => {
  isLeft = true;
  held.forEach(withdraw);
});
window.addEventListener("pageshow", () => {
  isLeft = false;
});
