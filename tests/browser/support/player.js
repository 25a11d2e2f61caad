// Plays as a visitor would, by accessible names. A `scope` is a page, a frame or a frame locator.

export const square = (scope, x, y) =>
  scope.getByRole("gridcell", { name: new RegExp(`^column ${x}, row ${y}(,|$)`) });

export const queens = (scope) => scope.getByRole("gridcell", { name: /, queen/ });

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const status = (scope) => scope.getByRole("status");

/** Waits for the first frame. */
export const ready = (scope) => scope.locator("[data-ready]").waitFor({ state: "attached", timeout: 60_000 });

/** Loads the page afresh at an address such as "#n=8" or "?embed#n=4". */
export async function open(page, address = "") {
  // A change of fragment alone would not load anything.
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(`index.html${address}`);
  await ready(page);
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until the page has drawn what the last input caused. */
export const drawn = (locator) =>
  locator.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Taps, or clicks where there is no touch screen, on whatever lies at the middle of an element. */
export async function press(locator) {
  const page = locator.page();
  const { x, y } = await centre(locator);
  // Taken first, since the press may remove the element.
  const body = await locator.evaluateHandle(() => document.body);
  if (await body.evaluate(() => navigator.maxTouchPoints > 0)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
  await drawn(body);
}

/** Presses a square in each column: `rows` is a list such as [1, 3, 0, 2]. */
export async function place(scope, rows) {
  for (const [x, y] of rows.entries()) await press(square(scope, x, y));
}

/** Solves an empty 4×4 board. */
export async function solve(scope) {
  await place(scope, [1, 3, 0, 2]);
  await status(scope).filter({ hasText: "Solved" }).waitFor({ state: "attached" });
}

/** The address of a count that takes a moment, and what it comes to. */
export const smallCount = { address: "#mode=count&n=11", total: /2,?680/ };

/** Runs `smallCount`, which must be open. */
export async function count(scope) {
  await press(button(scope, "Start count"));
  await status(scope).filter({ hasText: smallCount.total }).waitFor({ state: "attached", timeout: 60_000 });
}
