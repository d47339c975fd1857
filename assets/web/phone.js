// Keeps the screen on, since a phone that locks drops out of its room, and vibrates.
import { isTouchScreen } from "./frames.js";

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;

/** Returns a blank live video. A phone stays on while one plays, and that needs no https. */
function blankVideo() {
  const source = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const [stream, context] = [source.captureStream(1), source.getContext("2d")];
  context?.fillRect(0, 0, 2, 2);
  const element = Object.assign(document.createElement("video"), {
    id: "awake",
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  document.body.prepend(element);
  return element;
}

function playVideo() {
  if (!isTouchScreen() || !isWanted) return;
  video = video ?? blankVideo();
  // A browser may refuse until the first touch, which tries again.
  video.play().catch(() => {});
}

async function follow() {
  const earlier = lock;
  lock = undefined;
  if (isWanted && !document.hidden) {
    lock = navigator.wakeLock?.request("screen").catch(() => void playVideo());
    if (!lock) playVideo();
  } else {
    video?.pause();
  }
  (await earlier)?.release();
}

/** @param {boolean} isNow */
export function keepAwake(isNow) {
  if (isWanted === isNow) return;
  isWanted = isNow;
  follow();
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  navigator.vibrate?.(milliseconds);
}

// The browser ends the lock when the page is hidden.
document.addEventListener("visibilitychange", follow);
window.addEventListener("touchend", () => video?.paused && follow());
