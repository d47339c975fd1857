// Fetches the texts of a language, and the parts of the fonts, when the game first needs them.
import { wake } from "./frames.js";
import { keep, urlOf } from "./offline.js";
import { after } from "./timer.js";

const RETRY_MS = 5000;
/** How many code points share a file. `xtask/src/fonts.rs` has the same number. */
const BLOCK = 512;
/** The entry in local storage that holds the language of the last visit. */
const LAST_LANGUAGE = "stackmates-language";

/** @type {Uint8Array[]} */
const fonts = [];
/** @type {Map<string, string>} */
const texts = new Map();
/** Whether each file that has been asked for is still on its way. @type {Map<string, boolean>} */
const isComing = new Map();

/**
 * Returns a file, trying until it arrives, or nothing if the game has no such file.
 * @param {string} name
 */
async function load(name) {
  const url = urlOf(name);
  while (url) {
    try {
      const response = await fetch(url);
      if (response.ok) {
        const contents = new Uint8Array(await response.arrayBuffer());
        keep(url);
        return contents;
      }
    } catch {
      // The device is offline, or the host's game is closed.
    }
    await after(RETRY_MS);
  }
}

/** @param {string} name */
export async function loadFont(name) {
  isComing.set(name, true);
  const font = await load(name);
  if (font) fonts.push(font);
  isComing.set(name, false);
  wake();
}

/**
 * Fetches a language's texts with the glyphs up to the room. The texts count as there only with those.
 * @param {string} tag
 */
async function loadLanguage(tag) {
  if (isComing.has(`later_${tag}.ttf`)) return;
  const [source] = await Promise.all([load(`later_${tag}.ftl`), loadFont(`later_${tag}.ttf`)]);
  if (source) texts.set(tag, new TextDecoder().decode(source));
  wake();
}

/**
 * Has a font fetched, and returns whether it is still on its way.
 * @param {string} name
 */
function want(name) {
  if (!isComing.has(name) && urlOf(name)) loadFont(name);
  return isComing.get(name) ?? false;
}

/** Fetches the language that the game will most likely start in. */
export function loadLikelyLanguage() {
  let tag = notice.language;
  try {
    tag = localStorage.getItem(LAST_LANGUAGE) ?? tag;
  } catch {
    // The browser has blocked the storage.
  }
  return loadLanguage(tag);
}

/** @param {string} tag The language that the player has chosen. */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  loadLanguage(tag);
  try {
    localStorage.setItem(LAST_LANGUAGE, tag);
  } catch {
    // The next visit then starts in the browser's language for a moment.
  }
}

/** @param {string} tag */
export function textsOf(tag) {
  return texts.get(tag);
}

/**
 * Has the font with this character fetched, and returns whether the game has yet to take it.
 * @param {string} character
 */
export function wantGlyph(character) {
  const tag = document.documentElement.lang;
  const isOfLanguage = texts.get(tag)?.includes(character) && want(`later_${tag}_rest.ttf`);
  const block = Math.floor((character.codePointAt(0) ?? 0) / BLOCK);
  return isOfLanguage || fonts.length > 0 || want(`later_${block}.ttf`);
}

/** Has the rest of the language's glyphs fetched, before a match or a lost network needs them. */
export function completeLanguage() {
  want(`later_${document.documentElement.lang}_rest.ttf`);
}

export function wantEmoji() {
  want("later_emoji.ttf");
}

/** Returns a font that has arrived since the last call. */
export function takeFont() {
  return fonts.shift();
}
