// A browser allows some things only while it handles a press. The game asks for them a frame after
// the press began, so they wait for its release.

import { drawNow } from "./frames.js";

/** @type {(() => void)[]} */
const waiting = [];
let isPressed = false;

/** @param {() => void} action */
export function inGesture(action) {
  if (isPressed) waiting.push(action);
  else action();
}

for (const kind of ["keydown", "mousedown", "touchstart"]) {
  window.addEventListener(kind, () => {
    isPressed = true;
  });
}
for (const kind of ["keyup", "mouseup", "touchend", "touchcancel"]) {
  window.addEventListener(kind, () => {
    // After a quick tap the game has not yet seen the press.
    if (kind === "touchend" && wasm_exports) drawNow();
    isPressed = false;
    for (const action of waiting.splice(0)) action();
  });
}
