// The one timer that C++ may set.

/** @param {import("./bridge.js").Bridge} bridge */
export function attachTimer(bridge) {
  let timer = 0;
  bridge.on("wake", (milliseconds) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => bridge.send("tick"), Number(milliseconds));
  });
}
