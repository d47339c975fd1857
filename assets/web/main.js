// Fetches the game and starts it.
import { completeLanguage, loadFont, loadLikelyLanguage } from "./assets.js";
import { openFiles } from "./files.js";
import { drawNow } from "./frames.js";
import init, { start } from "./game.js";
import { install } from "./offline.js";
import { after } from "./timer.js";
import initUnpacker, { unpack } from "./unpack.js";

const LANGUAGE_PATIENCE_MS = 4000;

/** Returns the answer to the download that the page has begun, and moves the progress bar with it. */
async function counted() {
  const response = await download;
  const reader = response.clone().body?.getReader();
  if (!response.ok || !reader) throw new TypeError(`${response.url}: HTTP ${response.status}`);
  const count = async () => {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      notice.countLoaded(part.value.length);
    }
  };
  count().catch((error) => notice.fail("download", String(error)));
  return response;
}

async function unpacked() {
  const [packed] = await Promise.all([
    counted().then((response) => response.arrayBuffer()),
    initUnpacker({ module_or_path: fetch("./unpack.wasm") }),
  ]);
  const module = unpack(new Uint8Array(packed));
  if (!module) throw new TypeError("the download is damaged");
  return module;
}

async function main() {
  const [exports] = await Promise.all([
    init({ module_or_path: unpacked() }),
    loadFont("first-font.ttf"),
    // Offline, a language that was never stored must not keep the game from starting.
    Promise.race([loadLikelyLanguage(), after(LANGUAGE_PATIENCE_MS)]),
    openFiles(),
  ]);
  // miniquad's script reaches the game through these globals.
  wasm_memory = exports.memory;
  wasm_exports = exports;
  start();
  drawNow();
  notice.hide();
  // The room's connection goes first.
  await after(2000);
  completeLanguage();
  await install().catch(console.warn);
}

if (!notice.hasFailed()) {
  main().catch((error) => {
    const isTooOld = error instanceof WebAssembly.CompileError;
    if (isTooOld) notice.fail("missing", "WebAssembly 2.0");
    else notice.fail(error instanceof TypeError ? "download" : "crash", String(error));
  });
}
