// Keeps the fragment of the page's address and the state in C++ in step.

// Safari throws, and Chromium drops the change, past about 100 changes in 10 seconds.
const burst = 80;
const period = 10_000;

export const fragment = () => location.hash.slice(1);

/**
 * @param {import("./bridge.js").Bridge} bridge
 * @returns {import("./bridge.js").Handlers<"SetAddress">}
 */
export function attachAddress(bridge) {
  /** When the latest changes were made. @type {number[]} */
  const times = [];
  let postponed = 0;

  /** @param {string} wanted */
  function show(wanted) {
    clearTimeout(postponed);
    if (wanted === fragment()) return;
    const wait = times.length < burst ? 0 : times[0] + period - performance.now();
    if (wait > 0) {
      postponed = window.setTimeout(show, wait, wanted);
      return;
    }
    if (times.push(performance.now()) > burst) times.shift();
    try {
      history.replaceState(null, "", location.href.split("#")[0] + (wanted && `#${wanted}`));
    } catch {
      // Some sandboxes forbid it. The address is a convenience, and the game does not depend on it.
    }
  }

  addEventListener("hashchange", () => {
    clearTimeout(postponed);
    bridge.send("Open", { fragment: fragment() });
  });
  return { SetAddress: (address) => show(address.fragment) };
}
