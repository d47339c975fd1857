// A browser allows some things only while it handles a press. The game asks for them a frame after
// the press began, so they wait for its release.

import { drawNow, framesDrawn } from "./frames.js";

/** A press opens a dialog, the next frame gives its field the focus, and the third shows that. */
const FRAMES_TO_ANSWER = 3;

/** @type {(() => void)[]} */
const waiting = [];
let isPressed = false;
let answeredBy = 0;

/** @param {() => void} action */
export function inGesture(action) {
  if (isPressed) waiting.push(action);
  else action();
}

for (const kind of ["keydown", "mousedown", "touchstart"]) {
  window.addEventListener(kind, () => {
    isPressed = true;
    answeredBy = framesDrawn + FRAMES_TO_ANSWER;
  });
}
for (const kind of ["keyup", "mouseup", "touchend", "touchcancel"]) {
  window.addEventListener(kind, () => {
    // After a quick tap the game has not yet answered the press.
    if (kind === "touchend" && wasm_exports) {
      for (let left = answeredBy - framesDrawn; left > 0; left--) drawNow();
    }
    isPressed = false;
    for (const action of waiting.splice(0)) action();
  });
}
