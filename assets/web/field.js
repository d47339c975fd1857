// Lays an HTML input over the game's active field, for input methods, pasting and phone keyboards.

import { density, wake } from "./frames.js";
import { inGesture } from "./gesture.js";

/** The keys that the game gets while the field has the focus. */
const GAME_KEYS = /^(Enter|Escape|Tab|ArrowUp|ArrowDown|PageUp|PageDown|F\d+)$/;
/** The `keyCode` of a key that an input method handles. Safari gives no other sign of that. */
const COMPOSING_KEY_CODE = 229;

const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));

/** @type {string | undefined} */
let edit;
let isComposing = false;
/** Whether to ignore key repeats, so a key held from before the field opened does not type. */
let awaitsFreshKey = false;
let shownAt = "";

/**
 * @param {Float32Array} place Left, top, right and bottom, in the canvas's pixels.
 * @param {number} size
 * @param {string} text
 * @param {string} hint
 * @param {boolean} isSelected
 */
export function showField(place, size, text, hint, isSelected) {
  const where = [...place, density()].join();
  if (isComposing && shownAt !== where) {
    // End the composition, which would otherwise continue in another of the game's fields.
    field.blur();
    isComposing = false;
    edit = undefined;
  }
  if (!isComposing && field.value !== text) field.value = text;
  if (shownAt === where) return;
  shownAt = where;
  const [left, top, right, bottom, fontSize] = [...place, size].map((pixels) => pixels / density());
  const box = { left, top, width: right - left, height: bottom - top, fontSize };
  for (const [name, length] of Object.entries(box))
    Object.assign(field.style, { [name]: `${length}px` });
  Object.assign(field, { hidden: false, placeholder: hint });
  awaitsFreshKey = true;
  field.focus({ preventScroll: true });
  if (isSelected) field.select();
  // An iPhone shows its keyboard only if the field gets the focus during a touch event.
  inGesture(() => field.focus({ preventScroll: true }));
}

export function isFieldShown() {
  return !field.hidden;
}

export function hideField() {
  if (field.hidden) return;
  canvas.focus({ preventScroll: true });
  field.hidden = true;
  shownAt = "";
  isComposing = false;
  // A phone may have moved the page to make way for its keyboard.
  window.scrollTo(0, 0);
}

/** Returns the field's text, if the player has changed it since the last call. */
export function takeEdit() {
  const text = edit;
  edit = undefined;
  return text;
}

/** @param {KeyboardEvent} event */
export function belongsToField(event) {
  if (event.target !== field) return false;
  awaitsFreshKey = awaitsFreshKey && event.repeat;
  if (awaitsFreshKey) event.preventDefault();
  return event.isComposing || event.keyCode === COMPOSING_KEY_CODE || !GAME_KEYS.test(event.key);
}

field.addEventListener("compositionstart", () => {
  isComposing = true;
});
field.addEventListener("compositionend", () => {
  isComposing = false;
});
field.addEventListener("input", () => {
  edit = field.value;
  wake();
});
// With no field shown, a paste goes to the screen. Only the practice board has a use for it.
document.addEventListener("paste", (event) => {
  if (!field.hidden) return;
  edit = event.clipboardData?.getData("text");
  wake();
});
