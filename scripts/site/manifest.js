// What a browser needs to install the page as an app.
import { png } from "./png.js";

export const manifest = {
  name: "Queens Garden",
  short_name: "Queens",
  description: "The N-Queens puzzle as a garden",
  start_url: "index.html",
  scope: "./",
  display: "standalone",
  background_color: "#e3f1f2",
  theme_color: "#e3f1f2",
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icon-full-192.png", sizes: "192x192", type: "image/png", purpose: "maskable" },
    { src: "icon-full-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

/**
 * @param {string} svg
 * @returns {[string, string | Uint8Array][]} each file's name and contents
 */
export function iconFiles(svg) {
  // Phones cut their own shape from a maskable icon, so its background has square corners.
  const full = svg.replace(/ rx="\d+"/, "");
  /** @type {[string, string | Uint8Array][]} */
  const files = [["icon.svg", svg]];
  for (const { src, sizes, purpose } of manifest.icons) {
    files.push([src, png(purpose ? full : svg, parseInt(sizes))]);
  }
  return files;
}
