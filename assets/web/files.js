// The game's files. `docs/commands.md` says how they are stored.
//
// Small ones are in local storage, which has them before a write returns, as votes need. Recordings
// are too large for it: they are held in memory, and follow into IndexedDB.

/** @typedef {{ path: string, modified: number, contents: Uint8Array<ArrayBuffer> }} Stored */

const PREFIX = "stackmates/";
const LARGE = /^(replays|desyncs)\//;
const TABLE = "files";
/** Some browsers never answer in a private window. */
const OPEN_LIMIT_MS = 2000;

/** @type {Map<string, Stored>} */
const inMemory = new Map();
/** @type {Set<string>} */
const unsaved = new Set();
/** @type {IDBDatabase | undefined} */
let database;
/** Why the last recording could not be stored, until the game has been told. @type {Error | null} */
let failure = null;
let openedPath = "";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const opening = indexedDB.open("stackmates", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "path" });
  return answer(opening);
}

async function loadLarge() {
  database = await connect();
  for (const file of await answer(database.transaction(TABLE).objectStore(TABLE).getAll())) {
    if (!inMemory.has(file.path)) inMemory.set(file.path, file);
  }
}

/** Without IndexedDB, recordings last as long as the page, and can be downloaded meanwhile. */
export async function openFiles() {
  const limit = new Promise((resolve) => setTimeout(resolve, OPEN_LIMIT_MS));
  await Promise.race([loadLarge().catch(console.warn), limit]);
}

/** @param {IDBDatabase} known */
async function beginWriting(known) {
  try {
    return known.transaction(TABLE, "readwrite");
  } catch {
    // An iPhone closes the connection of a page in the background.
    database = await connect();
    return database.transaction(TABLE, "readwrite");
  }
}

async function saveLarge() {
  try {
    if (!database) return;
    const transaction = await beginWriting(database);
    transaction.onabort = () => {
      failure = transaction.error;
    };
    for (const path of unsaved) {
      const file = inMemory.get(path);
      if (file) transaction.objectStore(TABLE).put(file);
      else transaction.objectStore(TABLE).delete(path);
    }
  } catch (error) {
    failure = /** @type {Error} */ (error);
  } finally {
    unsaved.clear();
  }
}

/** @param {string} path */
function saveSoon(path) {
  if (unsaved.size === 0) queueMicrotask(saveLarge);
  unsaved.add(path);
  const earlier = failure;
  failure = null;
  if (earlier) throw earlier;
}

/**
 * Storage that the browser has blocked is empty, and writing to it says why.
 * @param {string} path
 * @returns {Stored | undefined}
 */
function find(path) {
  try {
    const json = inMemory.has(path) ? null : localStorage.getItem(PREFIX + path);
    if (json === null) return inMemory.get(path);
    const { modified, base64 } = JSON.parse(json);
    return {
      path,
      modified,
      contents: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    };
  } catch {
    return inMemory.get(path);
  }
}

/** @param {string} path */
export function read(path) {
  return find(path)?.contents;
}

/** @param {string} path */
export function size(path) {
  return find(path)?.contents.length;
}

/** @param {string} path */
export function ageMs(path) {
  const file = find(path);
  return file && Date.now() - file.modified;
}

/** @param {string} folder */
export function list(folder) {
  const small = LARGE.test(`${folder}/`) ? [] : Object.keys(localStorage);
  const paths = small
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...inMemory.keys(), ...paths].filter((path) => path.startsWith(`${folder}/`));
}

/**
 * @param {string} path
 * @param {Uint8Array} contents It may be a view of the game's memory.
 */
export function write(path, contents) {
  const modified = Date.now();
  if (LARGE.test(path)) {
    inMemory.set(path, { path, modified, contents: contents.slice() });
    saveSoon(path);
  } else {
    const base64 = btoa(Array.from(contents, (byte) => String.fromCharCode(byte)).join(""));
    localStorage.setItem(PREFIX + path, JSON.stringify({ modified, base64 }));
  }
}

/**
 * @param {string} path
 * @param {Uint8Array} more
 */
export function append(path, more) {
  const earlier = read(path) ?? [];
  const contents = new Uint8Array(earlier.length + more.length);
  contents.set(earlier);
  contents.set(more, earlier.length);
  write(path, contents);
}

/** @param {string} path */
export function remove(path) {
  if (inMemory.delete(path)) saveSoon(path);
  else localStorage.removeItem(PREFIX + path);
}

/**
 * Makes a file from outside readable, until the next one, and returns its path.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function keepForNow(name, contents) {
  inMemory.delete(openedPath);
  openedPath = `opened/${name}`;
  inMemory.set(openedPath, { path: openedPath, modified: Date.now(), contents });
  return openedPath;
}
