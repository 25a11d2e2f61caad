// Gets the wasm modules: by fetch where that works, and otherwise from classic scripts that hold them in base64.
import { canFetch } from "./surroundings.js";

/** @typedef {keyof typeof BUILD.modules} ModuleName */

/** @param {string} src */
function loadScript(src) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${src} could not be downloaded`));
    document.head.append(script);
  });
}

/** @param {ModuleName} name */
async function inlinedBytes(name) {
  if (!globalThis.queensInlined?.[name]) await loadScript(BUILD.modules[name].script);
  const text = atob(globalThis.queensInlined?.[name] ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes.buffer;
}

/** @param {ModuleName} name */
async function fetchModule(name) {
  if (!canFetch) return undefined;
  // A host may refuse .wasm files, and a content security policy may refuse fetch.
  const response = await fetch(BUILD.modules[name].wasm).catch(() => undefined);
  // Some hosts answer for a missing file with a page of their own, and call that success.
  return response?.ok && !response.headers.get("content-type")?.includes("html") ? response : undefined;
}

/** @param {ModuleName} name */
export async function moduleBytes(name) {
  return (await fetchModule(name))?.arrayBuffer() ?? inlinedBytes(name);
}

/** @param {ModuleName} name */
export async function compileModule(name) {
  const response = await fetchModule(name);
  if (response?.headers.get("content-type") === "application/wasm") {
    return WebAssembly.compileStreaming(response);
  }
  return WebAssembly.compile(await (response?.arrayBuffer() ?? inlinedBytes(name)));
}
