// For the specs that hold today's site to what release 1.0.0 did.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { centre, expect, square } from "./fixtures.js";

export const recordedFile = (name) => fileURLToPath(new URL(`../../release/${name}`, import.meta.url));

export const recorded = (name) => JSON.parse(readFileSync(recordedFile(name), "utf8"));

/** The queens and rocks that the cells' names report, as a grid with its top row first. */
export const boardIn = (scope) =>
  scope.locator("body").evaluate((body) => {
    const rows = [];
    for (const { ariaLabel } of body.querySelectorAll("[role=grid][aria-label=Board] [role=gridcell]")) {
      const [, x, y, piece] = /^column (\d+), row (\d+)(?:, (queen|rock))?/.exec(ariaLabel);
      (rows[y] ??= [])[x] = { queen: "Q", rock: "#" }[piece] ?? ".";
    }
    return rows
      .reverse()
      .map((row) => row.join(""))
      .join("/");
  });

export const expectBoard = (scope, grid) => expect.poll(() => boardIn(scope), { intervals: [50] }).toBe(grid);

/** Follows a link without loading the page again. */
export const follow = (page, link) =>
  page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", () => done(), { once: true });
        location.hash = hash;
      }),
    link,
  );

/** The view's quarter turns clockwise, from the direction in which row 0 runs. */
export async function turnOf(scope) {
  const [first, next] = [await centre(square(scope, 0, 0)), await centre(square(scope, 1, 0))];
  return (Math.round(Math.atan2(next.y - first.y, next.x - first.x) / (Math.PI / 2)) + 4) % 4;
}
