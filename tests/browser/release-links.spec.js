// A link written for release 1.0.0 opens what it opened then.
import { expect, open, square, test } from "./support/fixtures.js";
import { boardIn, expectBoard, follow, recorded, turnOf } from "./support/release.js";

const modeOf = ({ link }) => new URLSearchParams(link).get("mode") ?? "garden";

// Tall, so that the controls which a link sets are in sight.
test.use({ viewport: { width: 390, height: 1100 } });

for (const mode of ["garden", "puzzle", "explore", "count"]) {
  test(`the release's links to the ${mode} mode`, async ({ page }) => {
    await page.clock.setFixedTime(new Date(2027, 6, 4, 12));
    const links = recorded("links.json").filter((entry) => modeOf(entry) === mode);
    for (const { link, board, cells = [], controls = [] } of links) {
      await test.step(link, async () => {
        await (link === links[0].link ? open(page, `#${link}`) : follow(page, link));
        if (board) await expectBoard(page, board);
        for (const [x, y, words] of cells)
          await expect(square(page, x, y)).toHaveAccessibleName(RegExp(words));
        for (const { role, name, value } of controls) {
          const control = page.getByRole(role, { name, exact: role !== "img" });
          await (value ? expect(control).toHaveValue(value) : expect(control).toBeAttached());
        }
      });
    }
  });
}

test("the release's links turn and enlarge the view", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await open(page, "#n=4");
  const side = async () => (await square(page, 0, 0).boundingBox()).width;
  const ordinary = await side();
  for (const turn of [1, 2, 3, 0]) {
    await follow(page, `n=4&turn=${turn}`);
    await expect.poll(() => turnOf(page)).toBe(turn);
  }
  await follow(page, "n=4&large=1");
  await expect.poll(side).toBeGreaterThan(ordinary);
});

test("a link with a size and a level makes a puzzle of that size", async ({ page }) => {
  await open(page, "#mode=puzzle&n=9&level=medium");
  await expect.poll(() => boardIn(page)).toMatch(/^(?=.*Q)(?=.*#)(.{9}\/){8}.{9}$/);
});
