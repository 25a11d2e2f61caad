// What a frame does while its worker is busy, in a sandbox, and when the browser takes its context.
import { button, drawn, expect, open, press, queens, status, test } from "./support/fixtures.js";

const frameOf = (src, attributes = "") =>
  `<iframe src="${src}" width="370" height="680" style="border: 0" ${attributes}></iframe>`;

test("hints given on ready reach the puzzle, and only they count as a move", async ({
  page,
  openHost,
  site,
}) => {
  await openHost(`<queens-garden mode="puzzle" state="n=7&seed=1"></queens-garden>
    <script>
      window.heard = [];
      const board = document.querySelector("queens-garden");
      for (const type of ["state", "ready", "move", "solved"]) board.addEventListener(type, () => heard.push(type));
      board.addEventListener("ready", () => (board.hint(), board.hint()));
    </script>
    <script src="${site}embed.js"></script>`);
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["state", "ready", "state", "move"]);
});

test("a sandbox that keeps its origin says what to do about files, printing and links", async ({
  page,
  openHost,
  site,
  allowedErrors,
}) => {
  allowedErrors.push(/sandbox/);
  const sandbox = `sandbox="allow-scripts allow-same-origin"`;
  const frame = page.frameLocator("iframe");
  const click = async (...names) => {
    for (const name of names) await button(frame, name).click();
  };
  await openHost(frameOf(`${site}index.html#mode=explore&view=solutions&n=4`, sandbox));
  await click("Export", "Text");
  await expect(status(frame)).toContainText("once more");
  await click("Export", "Text");
  await expect(frame.getByLabel("Text to copy")).toHaveValue(/1, 3, 0, 2/);
  await click("Close", "More", "Print", "Print");
  await expect(status(frame)).toContainText("If nothing prints");

  await openHost(frameOf(`${site}index.html?embed#n=4`, sandbox));
  await frame.getByRole("link", { name: /^Open/ }).click();
  await expect(frame.getByLabel("Text to copy")).toHaveValue(/index\.html#board=_,_,_,_$/);
});

test("a board asks for one context, and takes it back if it is evicted in view", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...given) {
      window.canvases.add(this);
      return getContext.apply(this, given);
    };
  });
  await open(page, "#board=1,3,_,_");
  expect(await page.evaluate(() => window.canvases.size)).toBe(1);
  const before = await page.screenshot();
  // As in Safari, nothing gives the context back unless the page asks.
  await page.locator("#canvas").evaluate((canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    return new Promise((done) => canvas.addEventListener("webglcontextrestored", () => done()));
  });
  await drawn(status(page));
  expect((await page.screenshot()).equals(before)).toBe(true);
  await press(button(page, "Clear"));
  await expect(queens(page)).toHaveCount(0);
});
