// Makes the page installable, and playable offline.
import { canFetch, framed } from "./surroundings.js";

export function keepOffline() {
  // The reader of somebody's article has not asked to keep a copy of the game.
  if (framed || !canFetch) return;
  // Added here, since a manifest named in the HTML fails with an error from disk and in a sandbox.
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  // It is absent over plain HTTP and refused where site data is blocked. The game works without it.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  // Browsers may evict a site's data. Firefox asks the visitor first, so only an installed copy asks to be spared.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => {});
}
