// The page's address, which names the server and the room.

export function folderUrl() {
  return new URL(".", location.href).href;
}

/** From the `#` on, or empty if nothing follows that. */
export function fragment() {
  try {
    return decodeURIComponent(location.hash);
  } catch {
    return location.hash;
  }
}

/** @param {string} code Empty outside a room. */
export function showCode(code) {
  history.replaceState(null, "", location.pathname + location.search + (code && `#${code}`));
}

export function logLevel() {
  return new URLSearchParams(location.search).get("log") ?? "warn";
}

// A link to another room on this server loads no new page by itself.
window.addEventListener("hashchange", () => location.reload());
