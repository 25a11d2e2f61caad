// Keeps C++'s records in localStorage, whose writes are synchronous: a killed tab has nothing left to flush.

const prefix = "queens-garden/";

/** Merely naming localStorage throws in a sandbox, and where the visitor has blocked site data. */
function openStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @param {import("./bridge.js").Bridge} bridge */
export function attachStorage(bridge) {
  /** @type {Storage | null} */
  let storage = null;
  /** What C++ last read or wrote under each key. @type {Map<string, string>} */
  const known = new Map();

  /** @type {import("./bridge.js").Handlers<"Store">} */
  const handlers = {
    Store({ key, text }) {
      if (!storage) return bridge.send("StoreFailed", { key });
      try {
        if (text) storage.setItem(prefix + key, text);
        else storage.removeItem(prefix + key);
        known.set(key, text);
      } catch {
        bridge.send("StoreFailed", { key });
      }
    },
  };

  /** Sends every record that C++ has not seen. */
  function restore() {
    if (!storage) return;
    for (const name of Object.keys(storage).sort()) {
      if (!name.startsWith(prefix)) continue;
      const key = name.slice(prefix.length);
      const text = storage.getItem(name);
      if (!text || text === known.get(key)) continue;
      known.set(key, text);
      bridge.send("Restore", { key, text });
    }
  }

  // A page that was frozen, or kept for the Back button, has missed its storage events.
  addEventListener("storage", restore);
  addEventListener("pageshow", restore);
  document.addEventListener("visibilitychange", restore);

  /** Nothing is read or written before this. Returns whether the browser allows it. */
  const open = () => (storage = openStorage()) !== null;

  return { handlers, open, restore };
}
