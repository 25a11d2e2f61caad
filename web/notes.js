// The plain-HTML sentences of index.html that cover the stage while it loads, or say why it cannot run.

const notes = /** @type {HTMLElement} */ (document.getElementById("notes"));

/** @param {"wasm" | "policy" | "webgl" | "download" | "damaged" | "crash"} name */
export function showNote(name) {
  for (const note of notes.querySelectorAll("p")) note.hidden = note.id !== `note-${name}`;
  notes.hidden = false;
  document.getElementById("stage")?.setAttribute("inert", "");
}

export function hideNotes() {
  notes.hidden = true;
}
