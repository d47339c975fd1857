// Names a key by what is written on it, and keeps the browser's shortcuts out of a game.

/** miniquad's numbers for the keys that its own table has wrong or lacks. */
const NUMBERS = new Map([
  ["Quote", 39],
  ["Slash", 47],
  ["MetaLeft", 343],
  ["MetaRight", 347],
]);
/** The signs that can be bound, with their places on a US keyboard. */
const SIGNS = new Map([
  ["'", "Quote"],
  [",", "Comma"],
  ["-", "Minus"],
  [".", "Period"],
  ["/", "Slash"],
  [";", "Semicolon"],
  ["=", "Equal"],
  ["[", "BracketLeft"],
  ["]", "BracketRight"],
  ["\\", "Backslash"],
  ["`", "Backquote"],
]);

/** Shift may change a key's character between its press and its release. @type {Map<string, number>} */
const held = new Map();
let isControlReserved = false;
let isControlDown = false;

/**
 * Digits, and keys whose character has no name here, go by their place. A phone's keyboard gives
 * no place.
 * @param {KeyboardEvent} event
 */
function nameOf({ code, key, shiftKey }) {
  if (code.startsWith("Numpad") || (code.startsWith("Digit") && !shiftKey)) return code;
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return SIGNS.get(key) ?? (code || key);
}

/**
 * miniquad's number for the key that goes down or up.
 * @param {KeyboardEvent} event
 */
export function numberOf(event) {
  const name = nameOf(event);
  const isFresh = event.type === "keydown" && !event.repeat;
  const earlier = isFresh ? undefined : held.get(event.code);
  const number = earlier ?? NUMBERS.get(name) ?? into_sapp_keycode(name) ?? 0;
  if (event.type === "keyup") held.delete(event.code);
  else if (event.code) held.set(event.code, number);
  isControlDown = event.ctrlKey;
  return number;
}

/** @param {boolean} isReserved Whether a board is being played with Ctrl as one of its keys. */
export function reserveControl(isReserved) {
  isControlReserved = isReserved;
}

/** @param {KeyboardEvent} event */
export function isBrowserShortcut({ key, ctrlKey, metaKey }) {
  return [...key].length === 1 && key !== " " && (metaKey || (ctrlKey && !isControlReserved));
}

// No page can keep Ctrl+W from the browser, but it can have the player asked first.
window.addEventListener("beforeunload", (event) => {
  if (isControlReserved && isControlDown) event.preventDefault();
});
