import { button, expect, open, press, square, status, test } from "./support/fixtures.js";

/** Every completion of the beds as a screen reader hears them, by a solver that shares nothing with the page. */
async function completions(page) {
  const names = (await page.getByRole("grid").ariaSnapshot()).matchAll(
    /gridcell "column (\d+), row (\d+), bed ([A-R])/g,
  );
  const cells = [...names].map(([, x, y, bed]) => ({ x: Number(x), y: Number(y), bed }));
  const clash = (a, b) => a.y === b.y || a.bed === b.bed || Math.hypot(a.x - b.x, a.y - b.y) < 2;
  const extend = (placed) =>
    placed.length ** 2 === cells.length
      ? [placed]
      : cells
          .filter((cell) => cell.x === placed.length && !placed.some((other) => clash(other, cell)))
          .flatMap((cell) => extend([...placed, cell]));
  return extend([]);
}

test("a bed puzzle is chosen, explained, kept over a reload and solved", async ({ page }) => {
  await open(page, "#mode=puzzle&kind=beds");
  await expect(page.getByText("Long diagonals are fine.")).toBeAttached();
  const answers = await completions(page);
  expect(answers).toHaveLength(1);
  const [first, ...others] = answers[0];
  await square(page, first.x, first.y).dblclick();
  await square(page, first.x, first.y + (first.y > 0 ? -1 : 1)).dblclick();
  await expect(status(page)).toContainText("share a column");
  await press(button(page, "Undo"));

  await page.reload();
  await expect(square(page, first.x, first.y)).toHaveAccessibleName(/queen.*, bed [A-G]/);
  for (const { x, y } of others) await square(page, x, y).dblclick();
  await expect(status(page)).toContainText("Solved");
});
