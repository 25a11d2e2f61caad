// The one channel between the page's wasm module and the browser: named messages with text fields.

/**
 * @typedef {object} Bridge
 * @property {(name: string, ...fields: (string | number | boolean)[]) => void} send
 *   Sends a message to C++. Booleans become "1" and "0".
 * @property {(name: string, handler: (...fields: string[]) => void) => void} on
 *   Adds a handler for a message from C++.
 */

/**
 * Starts the compiled module on the canvas.
 * @param {WebAssembly.Module} compiled
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<Bridge>}
 */
export async function openBridge(compiled, canvas) {
  /** @type {Map<string, ((...fields: string[]) => void)[]>} */
  const handlers = new Map();

  /** @type {(name: string, fields: string[]) => void} */
  const receive = (name, fields) => {
    for (const handler of handlers.get(name) ?? []) {
      try {
        handler(...fields);
      } catch (error) {
        // Thrown from here, it would unwind through C++ and leave the game half updated.
        console.error(error);
      }
    }
  };

  /** @type {Awaited<ReturnType<typeof createQueensPage>>} */
  const page = await new Promise((resolve, reject) => {
    createQueensPage({
      canvas,
      receive,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => done(instance, compiled))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });

  return {
    send(name, ...fields) {
      page.send(name, ...fields.map((field) => String(typeof field === "boolean" ? +field : field)));
    },
    on(name, handler) {
      handlers.set(name, [...(handlers.get(name) ?? []), handler]);
    },
  };
}
