// The embedded board's side of the conversation with the page that holds it.
import { enqueue, eventMessage, readCommand } from "./embed-messages.js";
import { bounded } from "./long-text.js";
import { embedded, framed } from "./surroundings.js";

/** @typedef {import("./embed-messages.js").CommandMessage} CommandMessage */

/** Listens from the start, so that commands sent before the board is in view are not lost. */
export function listenToHost() {
  // Without ?embed the page shows the visitor's own games, which a framing page may neither read nor change.
  const hosted = embedded && framed;
  /** @type {CommandMessage[]} */
  const waiting = [];
  /** @type {import("./bridge.js").Bridge} */
  let bridge;
  let ready = false;

  /** @param {CommandMessage} message */
  const obey = ({ command, text }) => bridge.send("embed-command", command, bounded(text));

  /** @type {(event: string, detail: object) => void} */
  const tell = (event, detail) => {
    // Any site may embed a board, and the events hold only what is on it.
    if (hosted) parent.postMessage(eventMessage(event, detail), "*");
  };

  addEventListener("message", ({ source, data }) => {
    const message = hosted && source === parent && readCommand(data);
    if (!message) return;
    if (ready) obey(message);
    else enqueue(waiting, message);
  });

  return {
    /** @param {import("./bridge.js").Bridge} opened */
    attach(opened) {
      bridge = opened;
      bridge.on("notify", (event, detail) => tell(event, JSON.parse(detail || "{}")));
    },
    ready() {
      ready = true;
      tell("ready", {});
      waiting.splice(0).forEach(obey);
    },
  };
}
