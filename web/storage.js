// Keeps C++'s records in localStorage, whose writes are synchronous: a killed tab has nothing left to flush.
import { embedded } from "./surroundings.js";

const prefix = "queens-garden/";

/** Merely naming localStorage throws in a sandbox, and where the visitor has blocked site data. */
function openStorage() {
  try {
    return embedded ? null : localStorage;
  } catch {
    return null;
  }
}

/** @param {import("./bridge.js").Bridge} bridge */
export function attachStorage(bridge) {
  const storage = openStorage();
  /** What C++ last read or wrote under each key. @type {Map<string, string>} */
  const known = new Map();

  bridge.on("store", (key, text) => {
    if (embedded) return;
    if (!storage) return bridge.send("store-failed", key);
    try {
      if (text) storage.setItem(prefix + key, text);
      else storage.removeItem(prefix + key);
      known.set(key, text);
    } catch {
      bridge.send("store-failed", key);
    }
  });

  /** Sends every record that C++ has not seen. */
  function restore() {
    if (!storage) return;
    for (const name of Object.keys(storage).sort()) {
      if (!name.startsWith(prefix)) continue;
      const key = name.slice(prefix.length);
      const text = storage.getItem(name);
      if (!text || text === known.get(key)) continue;
      known.set(key, text);
      bridge.send("restore", key, text);
    }
  }

  // A page that was frozen, or kept for the Back button, has missed its storage events.
  addEventListener("storage", restore);
  addEventListener("pageshow", restore);
  document.addEventListener("visibilitychange", restore);

  return { usable: storage !== null, restore };
}
