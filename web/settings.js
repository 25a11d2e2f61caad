// Tells C++ what it cannot find out for itself.
import { hasSimd, sandboxed } from "./surroundings.js";

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {import("./bridge.js").Bridge} bridge
 * @param {boolean} storage whether games can be saved
 */
export function sendSettings(bridge, storage) {
  bridge.send("Surroundings", {
    page: location.href.split(/[?#]/)[0],
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    cores: navigator.hardwareConcurrency || 1,
    memory_mb: (navigator.deviceMemory ?? 0) * 1024,
    storage,
    // A frame cannot ask what its sandbox allows, and a refusal is silent. So it assumes the worst.
    downloads: !sandboxed,
    links: !sandboxed,
    workers: typeof Worker === "function",
    simd: hasSimd(),
  });
  bridge.send("Today", { date: today() });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) bridge.send("Today", { date: today() });
    bridge.send("Visible", { visible: !document.hidden });
  });
}
