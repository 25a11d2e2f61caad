// The half of the page's wasm module that is downloaded when it is first wanted. A --quick build is in one piece.
import { button, expect, open, place, queens, status, test } from "./support/fixtures.js";

const extras = /\/extras[.-]/;

test("the garden and the puzzles never ask for it", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => extras.test(request.url()) && asked.push(request.url()));
  await open(page, "#n=8");
  for (const name of ["Hint", "Hint", "Hint", "More", "Look", "Close", "Puzzles", "Hint"])
    await button(page, name).click();
  expect(asked).toEqual([]);
  await button(page, "Explore").click();
  await button(page, "Constructions").click();
  expect(asked).toHaveLength(1);
});

test("a slow download can be called off, and a failed one tried again", async ({ page, allowedErrors }) => {
  allowedErrors.push(/ERR_FAILED/);
  await open(page);
  await place(page, [1, 3]);
  let fail;
  const failing = new Promise((resolve) => (fail = resolve));
  await page.route(extras, async (route) => failing.then(() => route.abort()));
  await button(page, "Explore").click();
  await expect(page.getByRole("dialog")).toContainText("being downloaded");
  await button(page, "Close").click();
  await expect(queens(page)).toHaveCount(2);

  await button(page, "More").click();
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("being downloaded");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("More");
  await page.goBack();
  await expect(queens(page)).toHaveCount(2);

  await button(page, "Explore").click();
  fail();
  await expect(status(page)).toContainText("could not be downloaded");
  await expect(queens(page)).toHaveCount(2);

  await page.unrouteAll();
  await button(page, "Explore").click();
  await expect(button(page, "Constructions")).toBeVisible();
});

test("after a slow download, one Back leaves Explore", async ({ page }) => {
  await open(page, "#board=1,3,_,_");
  await page.route(extras, async (route) => {
    await page.getByText("being downloaded").waitFor({ state: "attached" });
    await route.continue();
  });
  await button(page, "Explore").click();
  await expect(page).toHaveURL(/mode=explore/);
  await page.goBack();
  await expect(queens(page)).toHaveCount(2);
});

test("a link that needs it says so when it does not come", async ({ page, allowedErrors }) => {
  allowedErrors.push(/ERR_FAILED/);
  await page.route(extras, (route) => route.abort());
  await page.goto("index.html#mode=count");
  await expect(page.locator("#notes p:visible")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await page.reload();
  await expect(button(page, "Start count")).toBeVisible();
});
