// The JavaScript half of bridge.cpp, linked in by Emscripten.
/* global addToLibrary, Module, HEAPU8, UTF8ToString, stringToUTF8, lengthBytesUTF8, pendingFields */
/* global _queens_add_field, _queens_deliver */

addToLibrary({
  $pendingFields: [],

  /** @type {(text: number, size: number) => void} */
  queens_post_field: (text, size) => {
    pendingFields.push(UTF8ToString(text, size));
  },
  queens_post_field__deps: ["$pendingFields", "$UTF8ToString"],

  /** @type {() => void} */
  queens_post: () => {
    const fields = pendingFields.splice(0);
    Module["receive"](fields.shift(), fields);
  },
  queens_post__deps: ["$pendingFields"],

  /** @type {(mostBytes: number) => void} */
  queens_listen: (mostBytes) => {
    Module["send"] = (/** @type {string[]} */ ...fields) => {
      for (const field of fields) {
        const text = field.slice(0, mostBytes).toWellFormed?.() ?? field.slice(0, mostBytes);
        const size = Math.min(lengthBytesUTF8(text), mostBytes);
        stringToUTF8(text, _queens_add_field(size), size + 1);
      }
      _queens_deliver();
    };
  },
  queens_listen__deps: ["$stringToUTF8", "$lengthBytesUTF8"],

  /** @type {(data: number, size: number, weight: number) => void} */
  queens_share_font: (data, size, weight) => {
    document.fonts.add(new FontFace("Garden", HEAPU8.slice(data, data + size), { weight: `${weight}` }));
  },
});
