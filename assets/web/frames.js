// Sizes the canvas and runs the game's frame loop.

/** A frame due within this time is drawn now, or a 15 ms rest would skip every other frame. */
const SLACK_MS = 4;
const FIELD_MARGIN = 8;

const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe"));

let restsUntil = 0;
let hasPad = false;
let isDrawing = false;
let size = { width: 0, height: 0 };
let lifted = 0;

/** Returns the number of canvas pixels per CSS pixel. */
export function density() {
  return window.devicePixelRatio || 1;
}

export function hasSeenPad() {
  return hasPad;
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** Moves the game up, as far as a phone's keyboard would cover the active field. */
function liftAboveKeyboard() {
  const field = document.activeElement;
  let lift = 0;
  if (field instanceof HTMLInputElement && visualViewport) {
    const fieldBottom = safeArea.offsetTop + field.offsetTop + field.offsetHeight;
    lift = Math.max(
      0,
      fieldBottom + FIELD_MARGIN - visualViewport.offsetTop - visualViewport.height,
    );
  }
  if (lift !== lifted) safeArea.style.transform = lift ? `translateY(${-Math.round(lift)}px)` : "";
  lifted = lift;
}

export function fitCanvas() {
  const { clientWidth: width, clientHeight: height } = safeArea;
  // Some phones shrink the page for their keyboard, which would switch portrait to landscape.
  const isKeyboard =
    document.activeElement instanceof HTMLInputElement &&
    isTouchScreen() &&
    width === size.width &&
    height < size.height;
  // Zooming can change the CSS size without changing the size in pixels.
  if (!isKeyboard && (width !== size.width || height !== size.height)) {
    size = { width, height };
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  }
  liftAboveKeyboard();
  const [across, down] = [size.width, size.height].map((side) =>
    Math.max(1, Math.round(side * density())),
  );
  if (canvas.width === across && canvas.height === down) return false;
  Object.assign(canvas, { width: across, height: down });
  return true;
}

/**
 * Skips frames for this long, or until `wake` is called.
 * @param {number} milliseconds
 */
export function rest(milliseconds) {
  restsUntil = performance.now() + milliseconds - SLACK_MS;
}

export function wake() {
  restsUntil = 0;
}

export function drawNow() {
  // Avoid re-entry: moving the focus in a frame can fire an event that calls this.
  if (notice.hasFailed() || isDrawing) return;
  isDrawing = true;
  if (fitCanvas()) wasm_exports.resize(canvas.width, canvas.height);
  wasm_exports.frame();
  isDrawing = false;
}

export function keepDrawing() {
  // A gamepad is polled in each frame, so a rest would lose its taps.
  if (hasPad || performance.now() >= restsUntil) drawNow();
  requestAnimationFrame(keepDrawing);
}

window.addEventListener("resize", wake);
window.visualViewport?.addEventListener("resize", wake);
window.addEventListener("gamepadconnected", () => {
  hasPad = true;
});
// A phone drops the WebGL context of a page in the background. A reload keeps the seat.
canvas.addEventListener("webglcontextlost", () => requestAnimationFrame(() => location.reload()));
