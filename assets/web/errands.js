// The clipboard, sharing, opening and downloading files, and full screen. Only sharing needs https.

import { keepForNow, read } from "./files.js";
import { isTouchScreen, wake } from "./frames.js";
import { inGesture } from "./gesture.js";

/** One byte over a replay's size limit, so that the game itself reports a file as too large. */
const MAX_OPENED_BYTES = 64 * 2 ** 20 + 1;
const DOWNLOAD_KEPT_MS = 60_000;

/** @type {string | undefined} */
let openedPath;
let hasLeftFullscreen = false;
let wasDownloadRefused = false;

/** @param {string} text */
export function copy(text) {
  inGesture(() => {
    // The Clipboard API needs https, so try `execCommand` first.
    const earlier = document.activeElement;
    const source = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    source.style.cssText = "position: fixed; top: 0; opacity: 0";
    document.body.append(source);
    source.select();
    if (!document.execCommand("copy")) navigator.clipboard?.writeText(text);
    source.remove();
    if (earlier instanceof HTMLElement) earlier.focus({ preventScroll: true });
  });
}

export function canShare() {
  return isTouchScreen() && "share" in navigator;
}

/**
 * @param {string} text
 * @param {string} url
 */
export function share(text, url) {
  inGesture(() =>
    navigator.share({ title: document.title, text, url }).catch((error) => {
      // The player has closed the sheet, or it is open already.
      if (!["AbortError", "InvalidStateError"].includes(error.name)) copy(url);
    }),
  );
}

/** @param {string} path */
export function download(path) {
  const contents = read(path);
  if (contents) downloadNew(path.slice(path.lastIndexOf("/") + 1), contents);
}

/**
 * @param {string} name
 * @param {Uint8Array} contents The bytes, which may be a view of the game's memory.
 */
export function downloadNew(name, contents) {
  handOver(new File([contents.slice()], name, { type: "application/octet-stream" }), false);
}

/**
 * @param {number} width
 * @param {Uint8Array} pixels RGBA, which may be a view of the game's memory.
 */
export function sharePicture(width, pixels) {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  canvas.toBlob((png) => {
    const file = new File(png ? [png] : [], "stackmates-series.png", { type: "image/png" });
    handOver(file, canShare() && navigator.canShare?.({ files: [file] }));
  });
}

/**
 * @param {File} file
 * @param {boolean} prefersSharing
 */
function handOver(file, prefersSharing) {
  inGesture(() => {
    if (prefersSharing || notice.isInApp) return shareFile(file);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  });
}

/**
 * The browser inside a chat app ignores a download, so the share sheet is the only way out for a file.
 * @param {File} file
 */
async function shareFile(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    wasDownloadRefused = !(error instanceof DOMException && error.name === "AbortError");
    wake();
  }
}

/** Returns whether a file could not be handed to the player since the last call. */
export function takeDownloadRefusal() {
  const wasRefused = wasDownloadRefused;
  wasDownloadRefused = false;
  return wasRefused;
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const contents = new Uint8Array(await file.slice(0, MAX_OPENED_BYTES).arrayBuffer());
  openedPath = keepForNow(file.name, contents);
  wake();
}

const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
picker.addEventListener("change", async () => {
  await open(picker.files?.[0]);
  picker.value = "";
});
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});

export function askForFile() {
  inGesture(() => picker.click());
}

/** Returns the path of a file that the player has chosen or dropped since the last call. */
export function takeOpenedFile() {
  const path = openedPath;
  openedPath = undefined;
  return path;
}

/** @param {boolean} isOn */
export function setFullscreen(isOn) {
  inGesture(async () => {
    try {
      if (isOn) await document.documentElement.requestFullscreen();
      else if (document.fullscreenElement) await document.exitFullscreen();
    } catch {
      hasLeftFullscreen = true;
    }
  });
}

document.addEventListener("fullscreenchange", () => {
  hasLeftFullscreen = !document.fullscreenElement;
});

/** Returns whether the browser has ended or refused full screen since the last call. */
export function takeFullscreenExit() {
  const hasLeft = hasLeftFullscreen;
  hasLeftFullscreen = false;
  return hasLeft;
}
