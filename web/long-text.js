// Text from outside is cut just past the longest that C++ accepts. It is then refused there, with the reason,
// and never fills the wasm heap.

export const longestText = 8 * 1024 * 1024;

/** @param {string} text */
export function bounded(text) {
  if (text.length * 3 <= longestText) return text;
  const { read, written } = new TextEncoder().encodeInto(text, new Uint8Array(longestText));
  return read === text.length ? text : text.slice(0, read) + " ".repeat(longestText + 1 - written);
}
