// Controls stay under a finger that repeats a tap, and sentences stay in sight.
import { button, centre, drawn, expect, open, press, solve, status, test } from "./support/fixtures.js";
import { screens, show } from "./support/screens.js";

const withSteppers = [
  ...screens.filter(([name]) => !["clash", "solved", "large-board"].includes(name)),
  ["own-album", "#n=4", "More", "Album"],
  ["print-puzzles", "#n=4", "More", "Print", "Puzzles"],
  ["workers", "#mode=count&n=12", "More"],
  ["product", "#mode=explore&view=constructions&n=25", "Product"],
];

/**
 * Finds every stepper and scrubber by its shape, a field or a slider between two buttons. Taps one spot on its
 * plus and then one on its minus, again and again. Returns how many there were, and those that got away.
 */
const tapSteppers = (page) =>
  page.evaluate(() => {
    const faults = [];
    const middles = [...document.querySelectorAll(".mirror button + input:has(+ button)")].filter(
      (input) =>
        input.matches("[inputmode=numeric], .slider") && getComputedStyle(input).visibility !== "hidden",
    );
    for (const middle of middles) {
      for (const control of [middle.nextElementSibling, middle.previousElementSibling]) {
        if (!control?.isConnected) continue;
        control.scrollIntoView({ block: "nearest" });
        control.closest(".scroller")?.dispatchEvent(new Event("scroll"));
        const { x, y, width, height } = control.getBoundingClientRect();
        for (let tap = 1; tap <= 6; tap++) {
          document.elementFromPoint(x + width / 2, y + height / 2).click();
          const now = control.getBoundingClientRect();
          if (Math.hypot(now.x - x, now.y - y) <= 1.5) continue;
          faults.push(`${control.textContent} moved from ${x}, ${y} to ${now.x}, ${now.y} at tap ${tap}`);
          break;
        }
      }
    }
    return { count: middles.length, faults };
  });

for (const [width, height] of [
  [375, 553],
  [1280, 800],
]) {
  test(`every stepper stays under a repeated tap at ${width} × ${height}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await open(page);
    let steppers = 0;
    for (const screen of withSteppers) {
      await show(page, screen);
      const { count, faults } = await tapSteppers(page);
      steppers += count;
      expect.soft(faults, screen[0]).toEqual([]);
    }
    expect(steppers).toBeGreaterThanOrEqual(20);
  });
}

test("a double tap presses nothing in the sheet that it opens", async ({ page }) => {
  await open(page);
  await press(button(page, "More"));
  const { x, y } = await centre(button(page, "Guided path"));
  await page.mouse.dblclick(x, y);
  await drawn(status(page));
  await expect(page.getByRole("dialog", { name: "Guided path" })).toBeVisible();
  // The second tap did land on a lesson.
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).tagName, [x, y])).toBe("BUTTON");
});

test("every walk is in sight on a small phone, and Next move stays put", async ({ page }) => {
  await open(page);
  for (const [width, height] of [
    [390, 720],
    [375, 553],
  ]) {
    await page.setViewportSize({ width, height });
    await drawn(status(page));
    await show(page, ["walks", "#board=0,1,2,3,4,5,6,7&walks=1"]);
    const list = page.getByRole("group", { name: "Garden", exact: true });
    expect((await list.innerText()).match(/take/g)).toHaveLength(6);
    expect(await list.evaluate((rows) => rows.scrollHeight - rows.clientHeight)).toBeLessThanOrEqual(1);
    const before = await button(page, "Next move").boundingBox();
    for (let tap = 0; tap < 2; tap++) await press(button(page, "Next move"));
    expect(await button(page, "Next move").boundingBox()).toEqual(before);
  }
});

test("a first win offers the guided path, and a desktop shows the album", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page);
  await solve(page);
  await expect(button(page, "Number 1")).toBeVisible();
  await press(button(page, "Start the guided path"));
  await expect(status(page)).toContainText("4 × 4 can be done");
});
