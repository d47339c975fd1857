// The page's address, which names the server and the room.

export function folderUrl() {
  return new URL(".", location.href).href;
}

/** Some chat apps add a query of their own after the code. */
export function linkedCode() {
  const code = location.hash.slice(1).split(/[?&]/)[0];
  try {
    return decodeURIComponent(code);
  } catch {
    return code;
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
