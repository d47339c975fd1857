// The game starts on a small font with the characters of its own messages. The whole one follows.

import { wake } from "./frames.js";
import { after } from "./timer.js";

const RETRY_MS = 5000;

/** @type {Uint8Array | undefined} */
let arrived;

/** @param {Response} response */
export async function offerFont(response) {
  arrived = new Uint8Array(await response.arrayBuffer());
  wake();
}

export async function fetchWholeFont() {
  for (;;) {
    try {
      const response = await fetch("./whole-font.ttc", { priority: "low" });
      if (response.ok) return await offerFont(response);
    } catch {
      // Until it comes, other characters show as boxes.
    }
    await after(RETRY_MS);
  }
}

/** A font that has arrived since the last call. */
export function takeFont() {
  const font = arrived;
  arrived = undefined;
  return font;
}
