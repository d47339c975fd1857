// Keeps two tabs from being one player. A browser's own locks are only for https, so a claim is a
// note in local storage that its tab keeps renewing.

import { after } from "./timer.js";

const PREFIX = "stackmates-claim/";
const RENEW_EVERY_MS = 1000;
/** After this a tab is asleep or gone, and the link opened anew takes its seat. */
const LASTS_MS = 4000;

const tab = crypto.getRandomValues(new Uint32Array(2)).join();
/** @type {Set<string>} */
const held = new Set();

/**
 * @param {string} path
 * @returns {{ tab: string, renewed: number } | null}
 */
function noteOn(path) {
  return JSON.parse(localStorage.getItem(PREFIX + path) ?? "null");
}

/** @param {string} path */
function renew(path) {
  localStorage.setItem(PREFIX + path, JSON.stringify({ tab, renewed: Date.now() }));
}

/** @param {string} path */
function withdraw(path) {
  if (noteOn(path)?.tab === tab) localStorage.removeItem(PREFIX + path);
}

/** @param {string} path */
export function claim(path) {
  const note = noteOn(path);
  if (held.has(path) || (note && Math.abs(Date.now() - note.renewed) < LASTS_MS)) return false;
  renew(path);
  held.add(path);
  return true;
}

/** @param {string} path */
export function release(path) {
  held.delete(path);
  withdraw(path);
}

function renewAll() {
  for (const path of held) {
    if ((noteOn(path)?.tab ?? tab) === tab) renew(path);
    else notice.fail("elsewhere", "");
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
window.addEventListener("pagehide", () => held.forEach(withdraw));
