// What a test needs to drag a slider by mouse, in any engine. The functions run in the page.
export const slider = {
  address: "#mode=explore&view=search&n=6",

  /** Once the slider is there, starts to record each mouseup. */
  watch: () => {
    if (!document.querySelector("[type=range]")) return false;
    window.releases = [];
    addEventListener("mouseup", (event) => window.releases.push(event), { capture: true });
    return true;
  },

  /** The start, the middle and the end of its track. */
  points: () => {
    const { x, y, width, height } = document.querySelector("[type=range]").getBoundingClientRect();
    return [12, width / 2, width - 12].map((along) => ({
      x: Math.round(x + along),
      y: Math.round(y + height / 2),
    }));
  },

  /** How far along it is, and whether each mouseup so far was cancelled. */
  state: () => {
    const { value, min, max } = document.querySelector("[type=range]");
    return {
      share: (value - min) / (max - min),
      cancelled: window.releases.map((event) => event.defaultPrevented),
    };
  },
};
