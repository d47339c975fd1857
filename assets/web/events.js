// Passes keys, the mouse and touches to the game. It replaces the event handling in miniquad's
// script, which would keep pasting and typing from reaching the text field.

import { belongsToField, isFieldShown } from "./field.js";
import { density, drawNow, fitCanvas, keepDrawing, wake } from "./frames.js";
import { isBrowserShortcut, numberOf } from "./keys.js";

const BROWSER_KEYS = ["F5", "F11", "F12"];
/** In the order in which the game numbers them. */
const TOUCH_PHASES = /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]);

/**
 * The phase, finger, position and time of each touch. miniquad has no place for the time.
 * @type {number[]}
 */
const touches = [];

/** Returns the touches since the last call. */
export function takeTouches() {
  return new Float64Array(touches.splice(0));
}

/**
 * @template {keyof WindowEventMap} Kind
 * @param {EventTarget} target
 * @param {Kind} kind
 * @param {(event: WindowEventMap[Kind]) => void} handle
 */
function on(target, kind, handle) {
  /** @param {Event} event */
  const listener = (event) => {
    if (notice.hasFailed()) return;
    handle(/** @type {WindowEventMap[Kind]} */ (event));
    wake();
  };
  target.addEventListener(kind, listener, { passive: false });
}

/**
 * @param {KeyboardEvent} event
 * @returns {[number, number]}
 */
function keyAndModifiers(event) {
  const { shiftKey, ctrlKey, altKey, metaKey } = event;
  return [numberOf(event), +shiftKey | (+ctrlKey << 1) | (+altKey << 2) | (+metaKey << 3)];
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (BROWSER_KEYS.includes(event.code) || belongsToField(event)) return;
  if (!isBrowserShortcut(event)) event.preventDefault();
  wasm_exports.key_down(...keyAndModifiers(event), event.repeat);
  const isTyped = [...event.key].length === 1 && !event.ctrlKey && !event.metaKey;
  if (isTyped) wasm_exports.key_press(event.key.codePointAt(0));
  // An Enter must send the text as it is now, without the letters that are typed next.
  if (isFieldShown()) drawNow();
}

/** @param {{ clientX: number, clientY: number }} point */
function pixel({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(clientX - left) * density(), (clientY - top) * density()];
}

function listen() {
  on(window, "keydown", pressKey);
  on(window, "keyup", (event) => wasm_exports.key_up(...keyAndModifiers(event)));
  on(window, "mousemove", (event) => wasm_exports.mouse_move(...pixel(event)));
  on(window, "mouseup", (event) =>
    wasm_exports.mouse_up(...pixel(event), into_sapp_mousebutton(event.button)),
  );
  on(canvas, "mousedown", (event) => {
    event.preventDefault();
    wasm_exports.mouse_down(...pixel(event), into_sapp_mousebutton(event.button));
  });
  on(canvas, "contextmenu", (event) => event.preventDefault());
  on(canvas, "wheel", (event) => {
    event.preventDefault();
    wasm_exports.mouse_wheel(0, -Math.sign(event.deltaY));
  });
  for (const [phase, kind] of TOUCH_PHASES.entries()) {
    on(canvas, kind, (event) => {
      if (event.cancelable) event.preventDefault();
      for (const touch of event.changedTouches) {
        touches.push(phase, touch.identifier, ...pixel(touch), event.timeStamp);
      }
    });
  }
  // Defer these, because they can fire in the middle of a frame that moves the focus.
  on(window, "focus", () => queueMicrotask(() => wasm_exports.focus(true)));
  on(window, "blur", () => queueMicrotask(() => wasm_exports.focus(false)));
  document.addEventListener("visibilitychange", () => wasm_exports.focus(!document.hidden));
}

/** Replacements for the imports of the same names in miniquad's script. */
export const replacements = {
  setup_canvas_size: fitCanvas,
  dpi_scale: density,
  sapp_set_cursor_grab() {},
  run_animation_loop() {
    listen();
    requestAnimationFrame(keepDrawing);
  },
};

// miniquad halts the page with an alert if WebGL lacks depth textures, which the game never uses.
window.alert = console.warn;
