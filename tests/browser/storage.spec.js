// Saved games in the browser's own storage.
import {
  button,
  expect,
  open,
  place,
  press,
  queens,
  ready,
  solve,
  square,
  status,
  test,
} from "./support/fixtures.js";
import { recordedFile } from "./support/release.js";

test("a killed tab loses nothing, not even the undo history", async ({ page, context }) => {
  await open(page);
  await place(page, [1, 3]);
  // The renderer dies, so no unload handler runs.
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const reopened = await context.newPage();
  await open(reopened);
  await expect(queens(reopened)).toHaveCount(2);
  await press(button(reopened, "Undo"));
  await expect(square(reopened, 1, 3)).not.toHaveAccessibleName(/queen/);
  await expect(square(reopened, 0, 1)).toHaveAccessibleName(/queen/);
});

test("two tabs carry on each other's game", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other);
  await open(page);
  await press(square(page, 0, 1));
  await expect(queens(other)).toHaveCount(1);
  await press(square(other, 1, 3));
  await expect(queens(page)).toHaveCount(2);
  await other.close();
  await page.reload();
  await expect(queens(page)).toHaveCount(2);
});

test("a link to a size leaves another tab's board alone, and moves at one moment are both kept", async ({
  page,
  context,
}) => {
  await open(page);
  const other = await context.newPage();
  // This tab hears nothing of the first, as if every move of theirs were at the same moment.
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await open(other);
  await press(square(page, 0, 1));
  await press(square(other, 1, 3));
  await expect(queens(page)).toHaveCount(2);
  await other.evaluate(() => (location.hash = "n=5"));
  await press(square(other, 4, 4));
  await press(square(page, 2, 0));
  await expect(queens(page)).toHaveCount(3);
  await expect(square(page, 4, 4)).toHaveCount(0);
});

/** Leaves about this many characters free. */
const fillStorage = (page, room = 0) =>
  page.evaluate((room) => {
    let text = "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("another site", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Too much: try half as much.
      }
    }
    localStorage.setItem("another site", text.slice(room));
  }, room);

test("an import asks first, and changes nothing unless all of it can be stored", async ({ page }) => {
  const importReplacing = async () => {
    await press(button(page, "More"));
    await press(button(page, "Your progress"));
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Import progress").click();
    await (await chooser).setFiles(recordedFile("saves/exported.txt"));
    await button(page, "Import and replace mine").click();
  };
  const stored = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("/")));
  await open(page);
  await press(square(page, 0, 0));
  await fillStorage(page, 900);
  const before = await stored();
  await importReplacing();
  await expect(status(page)).toContainText("nothing has changed");
  expect(await stored()).toEqual(before);
  await expect(queens(page)).toHaveCount(1);

  await page.evaluate(() => localStorage.removeItem("another site"));
  await importReplacing();
  await expect(queens(page)).toHaveCount(2);
  await page.reload();
  await press(button(page, "More"));
  await press(button(page, "Your progress"));
  await button(page, "Undo the import").click();
  await expect(queens(page)).toHaveCount(1);
});

test("a link's board wins over the saved game, and leaves it whole", async ({ page }) => {
  await open(page);
  await press(square(page, 0, 1));
  await page.evaluate(() => (location.hash = "board=[0,2,4,_,_]"));
  await expect(queens(page)).toHaveCount(3);
  await press(square(page, 3, 1));
  await page.reload();
  await expect(queens(page)).toHaveCount(4);
  await open(page);
  await expect(queens(page)).toHaveCount(1);
});

test("one can play where storage is forbidden", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await open(page);
  await solve(page);
});

test("full storage is reported, keeps what it had, and lets one play", async ({ page }) => {
  await open(page);
  await press(square(page, 0, 1));
  await fillStorage(page);
  await press(square(page, 1, 3));
  await expect(status(page)).toContainText(/sav/i);
  await press(square(page, 2, 0));
  await press(square(page, 3, 2));
  await expect(status(page)).toContainText("Solved");
  await page.reload();
  await expect(queens(page)).toHaveCount(1);
});

test("a damaged save is set aside untouched, with a message", async ({ page }) => {
  const damaged = "not a save \u{1f600}";
  await open(page);
  await page.evaluate((text) => localStorage.setItem("queens-garden/garden", text), damaged);
  await page.reload();
  await ready(page);
  await expect(status(page)).toContainText(/aside/);
  await solve(page);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});
