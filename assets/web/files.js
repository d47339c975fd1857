// Stores the game's files. `docs/commands.md` describes the layout.
//
// Small files are in local storage, whose writes are synchronous, as votes require. Recordings are
// too large for it, so they are held in memory and copied to IndexedDB asynchronously.

/** @typedef {{ path: string, modified: number, contents: Uint8Array<ArrayBuffer> }} Stored */

const PREFIX = "stackmates/";
const LARGE = /^(replays|desyncs)\//;
const TABLE = "files";
/** The timeout for opening IndexedDB, which never answers in some browsers' private windows. */
const OPEN_LIMIT_MS = 2000;

/** @type {Map<string, Stored>} */
const inMemory = new Map();
/** @type {Set<string>} */
const unsaved = new Set();
/** @type {IDBDatabase | undefined} */
let database;
/** Why a recording could not be stored, until the game has been told. @type {string | undefined} */
let failure;
/** The recordings whose failure has already been reported. @type {Set<string>} */
const failed = new Set();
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

/** Loads the recordings. Without IndexedDB, new ones can be downloaded until the page closes. */
export async function openFiles() {
  // Ask the browser not to evict the storage when space runs low. This needs https.
  navigator.storage?.persist?.().catch(console.warn);
  await inTime(loadLarge()).catch(console.warn);
}

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
function inTime(work) {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    setTimeout(() => reject(new Error("IndexedDB does not answer")), OPEN_LIMIT_MS);
  });
}

async function beginWriting() {
  try {
    if (database) return database.transaction(TABLE, "readwrite");
  } catch {
    // An iPhone closes the connection of a page in the background.
  }
  database = await inTime(connect());
  return database.transaction(TABLE, "readwrite");
}

async function saveLarge() {
  const paths = [...unsaved];
  unsaved.clear();
  /** @param {unknown} error */
  const fail = (error) => {
    if (paths.some((path) => inMemory.has(path) && !failed.has(path))) failure = String(error);
    for (const path of paths) failed.add(path);
  };
  try {
    const transaction = await beginWriting();
    transaction.onabort = () => fail(transaction.error);
    for (const path of paths) {
      const file = inMemory.get(path);
      if (file) transaction.objectStore(TABLE).put(file);
      else transaction.objectStore(TABLE).delete(path);
    }
    // Commit now. An automatic commit waits for the event loop, so a reload could lose it.
    transaction.commit?.();
  } catch (error) {
    fail(error);
  }
}

/** @param {string} path */
function saveSoon(path) {
  if (unsaved.size === 0) queueMicrotask(saveLarge);
  unsaved.add(path);
}

/** Returns why a recording could not be stored, if one has failed since the last call. */
export function takeFailure() {
  const cause = failure;
  failure = undefined;
  return cause;
}

/**
 * Looks a file up. Storage that the browser has blocked reads as empty; only writes throw.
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
  return [...inMemory.keys(), ...paths].filter(
    (path) => path.split("/").slice(0, -1).join("/") === folder,
  );
}

/**
 * @param {string} path
 * @param {Uint8Array} contents The bytes, which may be a view of the game's memory.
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
 * Holds a file that the player opened in memory until the next one, and returns its path.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function keepForNow(name, contents) {
  inMemory.delete(openedPath);
  openedPath = `opened/${name}`;
  inMemory.set(openedPath, { path: openedPath, modified: Date.now(), contents });
  return openedPath;
}

/**
 * Returns the text of `bytes`, or nothing if `isStrict` and they are malformed.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 * @param {boolean} isStrict
 */
export function decode(bytes, encoding, isStrict) {
  try {
    return new TextDecoder(encoding, { fatal: isStrict }).decode(bytes);
  } catch {
    return undefined;
  }
}
