// Draws SVG as PNG.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

/**
 * @param {string} svg
 * @param {number} width in pixels
 * @param {Uint8Array[]} fonts for any text in it
 */
export const png = (svg, width, fonts = []) =>
  new Resvg(svg, { fitTo: { mode: "width", value: width }, font: { fontBuffers: fonts } }).render().asPng();
