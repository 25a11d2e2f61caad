// Defines <queens-garden>, a frame with events and commands. Its types are in embed-types.d.ts.
import { commandMessage, enqueue, readEvent } from "./embed-messages.js";

/** @typedef {import("./embed-messages.js").CommandMessage} CommandMessage */

const scriptAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

const css = `:host{display:block;width:100%;max-width:30rem;aspect-ratio:3/4;min-height:26rem}
:host([hidden]){display:none}iframe{display:block;width:100%;height:100%;min-height:inherit;border:0;border-radius:inherit}`;

class QueensGarden extends HTMLElement {
  static observedAttributes = ["n", "board", "mode", "state", "theme", "readonly", "src", "label"];

  #shadow = this.attachShadow({ mode: "open" });
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #ready = false;
  /** @type {CommandMessage[]} */
  #waiting = [];

  constructor() {
    super();
    if (this.#shadow.adoptedStyleSheets) {
      // Unlike a <style>, this passes the host's content security policy.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      this.#shadow.adoptedStyleSheets = [sheet];
    } else {
      this.#shadow.innerHTML = `<style>${css}</style>`;
    }
  }

  connectedCallback() {
    addEventListener("message", this.#hear);
    this.#load();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
    this.#frame?.remove();
    this.#frame = undefined;
    this.#ready = false;
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(name, before, after) {
    if (!this.#frame || before === after) return;
    if (name === "label") this.#frame.title = this.#label();
    else this.#load();
  }

  /** @param {string} text */
  setBoard(text) {
    this.#send(commandMessage("board", String(text)));
  }

  hint() {
    this.#send(commandMessage("hint"));
  }

  reset() {
    this.#send(commandMessage("reset"));
  }

  #label() {
    return this.getAttribute("label") ?? "Queens Garden board";
  }

  #address() {
    /** @param {string[]} names */
    const pairs = (...names) =>
      names.flatMap((name) => {
        const value = this.getAttribute(name);
        return value ? `${name}=${encodeURIComponent(value)}` : [];
      });
    const src = this.getAttribute("src");
    const page = src
      ? new URL(src, document.baseURI)
      : new URL("index.html", scriptAddress ?? document.baseURI);
    page.search = ["embed", ...pairs("theme"), ...(this.hasAttribute("readonly") ? ["readonly"] : [])].join(
      "&",
    );
    page.hash = [...pairs("mode", "n", "board"), this.getAttribute("state")].filter(Boolean).join("&");
    return page;
  }

  // A new frame each time: changing a frame's address would add to the host's history.
  #load() {
    this.#frame?.remove();
    this.#ready = false;
    const page = this.#address();
    if (!["https:", "http:", "file:"].includes(page.protocol)) return;
    this.#frame = Object.assign(document.createElement("iframe"), {
      title: this.#label(),
      loading: "lazy",
      allow: "clipboard-write",
      src: page.href,
    });
    this.#shadow.append(this.#frame);
  }

  /** @param {CommandMessage} message */
  #send(message) {
    // "*", since a frame in a sandbox or from disk has no origin to name. Commands hold nothing secret.
    if (this.#ready) this.#frame?.contentWindow?.postMessage(message, "*");
    else enqueue(this.#waiting, message);
  }

  /** @param {MessageEvent} message */
  #hear = ({ source, origin, data }) => {
    if (!this.#frame || !source || source !== this.#frame.contentWindow) return;
    const message = [new URL(this.#frame.src).origin, "null"].includes(origin) && readEvent(data);
    if (!message) return;
    if (message.event === "ready") {
      this.#ready = true;
      for (const command of this.#waiting.splice(0)) this.#send(command);
    }
    // A bubbling "error" would reach window.onerror, and the host would take it for a fault of its own.
    const bubbles = message.event !== "error";
    this.dispatchEvent(new CustomEvent(message.event, { detail: message.detail, bubbles }));
  };
}

if (!customElements.get("queens-garden")) customElements.define("queens-garden", QueensGarden);
