import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, press, ready, status, test } from "./support/fixtures.js";

const source = readFileSync(new URL("../../web/article.html", import.meta.url), "utf8");
const figureCount = source.match(/<queens-garden\s/g).length;

/** Each figure is a picture with something in it, large enough to read and within the page. */
async function expectEveryFigure(page) {
  const pictures = await page.locator("figure > queens-garden > svg").all();
  expect(pictures).toHaveLength(figureCount);
  for (const picture of pictures) {
    await expect(picture).toBeVisible();
    const { x, width, height } = await picture.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(150);
    expect(x + width).toBeLessThanOrEqual(page.viewportSize().width);
    expect(await picture.locator("path").count()).toBeGreaterThan(0);
  }
}

test("the article's pictures show what its text claims", async ({ page }) => {
  await page.goto("article.html");
  const descriptions = (await page.locator("svg > desc").allTextContents()).join("\n");
  for (const claim of [
    "A solution: no number repeats",
    "Columns 0 and 5 both add to 5. Columns 1 and 6 both subtract to 1",
    "92 solutions from 2,056 placements, against 40,320 permutations",
    "2 solutions with 2 pinned queens",
    "4; 8; 16; 18; 18; 16; 8; 4",
    "92 = 11·8 + 1·4",
    "A solution, by y = (3x + 1) mod 7",
    "28 solutions made by a rule. It shows all 40",
    "and a queen at (8, 8)",
    "mod 1000000",
    "A solution, by y = 5·f[x div 5]",
    "A solution, by y = 7·f[x div 7]",
    "Size 13 has 73,712 solutions",
  ])
    expect(descriptions).toContain(claim);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("every figure is there on a phone and a desktop, and reading loads no wasm", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("article.html");
  for (const width of [320, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    await expectEveryFigure(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  // With all of it in view, a figure that went live on sight would do so now.
  await page.setViewportSize({ width: 800, height: await page.evaluate(() => document.body.scrollHeight) });
  await page.waitForTimeout(600);
  expect(requests.filter((url) => !/(article\.html|embed\.js|icon\.svg)$/.test(url))).toEqual([]);
});

test("every figure is on paper", async ({ page }) => {
  await page.goto("article.html");
  await page.emulateMedia({ media: "print" });
  await expectEveryFigure(page);
  // A tagged PDF has an element for each picture that it holds.
  const pdf = (await page.pdf({ tagged: true })).toString("latin1");
  expect(pdf.match(/\/Alt\b/g).length).toBeGreaterThanOrEqual(figureCount);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 700 } });
  test("every figure is there", async ({ page }) => {
    await page.goto("article.html");
    await expectEveryFigure(page);
  });
});

test("the figure that says to change the size offers the size alone, at every size", async ({ page }) => {
  await page.goto("article.html");
  const figure = page.locator("figure", { hasText: "Change the size" });
  await button(figure, "Try it").click();
  const frame = figure.locator("iframe").contentFrame();
  await ready(frame);
  for (const n of [13, 12, 11, 10]) {
    await press(frame.getByRole("button", { name: /Smaller|less/ }));
    await expect(frame.getByRole("gridcell")).toHaveCount(n * n);
    await expect(status(frame)).toContainText("A solution");
    await expect(frame.getByRole("button", { name: /Slope|Offset|Undo/ })).toHaveCount(0);
  }
});
