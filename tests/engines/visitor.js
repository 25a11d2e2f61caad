// Plays through WebDriver commands, with real pointer input, finding things by their accessible names.
import { until } from "./processes.js";

/** Runs in the page: the middle of a square or a button. */
function middleOf(name) {
  const element = [...document.querySelectorAll("[role=gridcell], button")].find(
    (each) => (each.getAttribute("aria-label") ?? each.textContent).split(/, (?!row)/)[0] === name,
  );
  const box = element?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

export function visitor(send) {
  const run = (script, ...args) => send("execute", { script: `return (${script})(...arguments)`, args });
  const ready = () =>
    until("the first frame", () => run(() => document.querySelector("[data-ready]") !== null));
  const status = () => run(() => document.querySelector("[role=status]").textContent);

  /** Moves the mouse to a point, presses, moves through `path`, and lets go. */
  async function stroke(start, ...path) {
    const actions = [
      { type: "pointerMove", duration: 0, ...start },
      { type: "pointerDown", button: 0 },
      ...path.map((point) => ({ type: "pointerMove", duration: 50, ...point })),
      { type: "pointerUp", button: 0 },
    ];
    await useMouse(actions);
  }

  async function useMouse(actions) {
    await send("actions", {
      actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
    });
    await run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done()))));
  }

  const press = async (name) => stroke(await until(`"${name}"`, () => run(middleOf, name)));

  return {
    run,
    press,
    stroke,
    hover: (point) => useMouse([{ type: "pointerMove", duration: 50, ...point }]),
    status,
    async go(url) {
      await send("navigate", { url: "about:blank" });
      await send("navigate", { url });
    },
    async open(url) {
      await this.go(url);
      await ready();
    },
    async reload() {
      await send("refresh");
      await ready();
    },
    async enterFrame(id) {
      await send("frame", { id });
      await ready();
    },
    leaveFrame: () => send("frame", { id: null }),
    async place(rows) {
      for (const [x, y] of rows.entries()) await press(`column ${x}, row ${y}`);
    },
    queens: () => run(() => document.querySelectorAll("[role=gridcell][aria-label*=', queen']").length),
    reads: (pattern) => until(`the status to match ${pattern}`, async () => pattern.test(await status())),
    screenshot: async () => Buffer.from(await send("screenshot"), "base64"),
  };
}
