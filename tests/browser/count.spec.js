// The Count mode. workers.spec.js has the browsers without SIMD or workers.
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, open, press, ready, status, test } from "./support/fixtures.js";
import { distFolder } from "./support/site.js";

const storageKey = "queens-garden/counting";
const solutionsOf17 = 95_815_104n;

const row = (scope, n) =>
  scope.getByRole("row").filter({ has: scope.getByRole("rowheader", { name: String(n), exact: true }) });

const withCommas = (number) => number.toLocaleString("en-US");

/** The line of src/count/tally_text.cpp that the page has saved, if any. */
async function savedTally(page) {
  const record = await page.evaluate((key) => localStorage.getItem(key), storageKey);
  return decodeURIComponent(record?.match(/^tally \d+ (.*)$/m)?.[1] ?? "");
}

/** Keeps a count in the middle on any machine: each load lets two batches through, until `lift`. */
async function rationBatches(page) {
  await page.addInitScript(() => {
    if (sessionStorage.unrationed) return;
    const post = Worker.prototype.postMessage;
    let allowed = 2;
    Worker.prototype.postMessage = function (message) {
      if (typeof message !== "string") return post.call(this, message);
      // Late enough for a save to be due.
      if (allowed-- > 0) setTimeout(() => post.call(this, message), 300);
    };
  });
  return { lift: () => page.evaluate(() => (sessionStorage.unrationed = "yes")) };
}

async function startLongCount(page) {
  await press(button(page, "Start count"));
  await press(button(page, "Start anyway"));
  await expect(status(page)).toContainText("Counting n = 22");
}

test("the table says published until a value has been computed", async ({ page }) => {
  await open(page, "#mode=count&n=12");
  await expect(page.getByRole("table").getByRole("row")).toHaveCount(29);
  await expect(page.getByRole("columnheader")).toHaveText([
    "n",
    "Solutions",
    "Classes",
    "Published, unless noted",
  ]);
  await expect(row(page, 27).getByRole("cell")).toHaveText([
    "234,907,967,154,122,528",
    "29,363,495,934,315,694",
    "",
  ]);
  await expect(row(page, 12)).toBeInViewport();
  await expect(status(page)).not.toContainText("14,200");

  await press(button(page, "Start count"));
  await expect(status(page)).toContainText("14,200 solutions in 1,787 classes");
  await expect(page.getByRole("cell", { name: /^computed here, in [\d.]+ s$/ })).toHaveCount(1);
  await expect(row(page, 12)).toContainText("computed here");
  await expect.poll(() => page.workers().length).toBe(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await press(row(page, 11));
  await expect(page).toHaveURL(/n=11$/);
  await page.getByRole("textbox", { name: "n", exact: true }).fill("26");
  await page.keyboard.press("Enter");
  await expect(row(page, 26)).toBeInViewport();
  await expect(status(page)).toContainText("counts up to n = 22");
});

test("a tally that starts at 2^32 - 1 survives three reloads in mid-count", async ({ page }) => {
  const ration = await rationBatches(page);
  await open(page, "#mode=count&n=17");
  await press(button(page, "Start count"));
  await expect.poll(() => savedTally(page)).toMatch(/done=\d/);
  await press(button(page, "Pause"));

  const start = 2n ** 32n - 1n;
  const tally = await savedTally(page);
  const replaced = BigInt(tally.match(/solutions=(\d+)/)[1]);
  const text = tally.replace(/solutions=\d+/, `solutions=${start}`).replace(/ check=\d+/, "");
  const check = Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0, 2166136261);
  const record = `queens-garden 1 counting\nclaim 1 17\ntally 0 ${encodeURIComponent(`${text} check=${check}`)}\nend\n`;
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [storageKey, record]);

  for (let reloads = 0; reloads < 3; ++reloads) {
    const before = await savedTally(page);
    await page.reload();
    await ready(page);
    await expect(status(page)).toContainText("Counting n = 17");
    await expect.poll(() => savedTally(page)).not.toBe(before);
  }
  await ration.lift();
  await page.reload();
  await expect(status(page)).toContainText(`${withCommas(start + solutionsOf17 - replaced)} solutions`);
  await expect(status(page)).toContainText("not the published value");
});

test("a long count warns, shows its progress, and can be paused and cancelled", async ({ page }) => {
  await open(page, "#mode=count&n=22&workers=1");
  await press(button(page, "Start count"));
  await expect(page.getByRole("dialog")).toContainText("will take roughly");
  await press(button(page, "Not now"));
  expect(page.workers()).toEqual([]);

  await startLongCount(page);
  await expect(page.getByRole("timer")).toContainText(/^[\d.]+%, about .* left$/);
  await expect(page.getByRole("progressbar")).toBeAttached();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  // Nothing is awaited between the click and the reading, so a pause cannot be waiting for a worker.
  const said = await button(page, "Pause").evaluate((pause) => {
    pause.click();
    return document.querySelector("[role=status]").textContent;
  });
  expect(said).toContain("paused");
  await expect.poll(() => page.workers().length).toBe(0);

  await press(button(page, "Resume"));
  await press(button(page, "Cancel"));
  await expect(status(page)).toContainText("cancelled");
  expect(await savedTally(page)).toBe("");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a count goes on in the garden, and a second tab takes it over", async ({ page, context }) => {
  await open(page, "#mode=count&n=22&workers=1");
  await startLongCount(page);
  await press(button(page, "Garden"));
  const before = await savedTally(page);
  await expect.poll(() => savedTally(page)).not.toBe(before);
  await press(button(page, "Explore"));
  await press(button(page, "Count"));

  const second = await context.newPage();
  await open(second, "#mode=count&workers=1");
  await expect(status(second)).toContainText("Counting n = 22");
  await expect(status(page)).toContainText("Another tab");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("workers count from disk", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${distFolder}index.html`)}#mode=count&n=13`);
  await ready(page);
  const worker = page.waitForEvent("worker");
  await press(button(page, "Start count"));
  await worker;
  await expect(status(page)).toContainText("73,712");
});

test("a small sandboxed embed counts, and leaves scrolling to its host", async ({ page, openHost, site }) => {
  await openHost(`<iframe sandbox="allow-scripts" title="Counts" width="280" height="400"
    src="${site}index.html?embed#mode=count&n=13"></iframe><div style="height: 300vh"></div>`);
  const frame = page.frameLocator("iframe");
  await ready(frame);
  const worker = page.waitForEvent("worker");
  await press(button(frame, "Start count"));
  await worker;
  await expect(status(frame)).toContainText("73,712");
  await press(button(frame, "Plot"));
  await expect(frame.getByRole("img", { name: /log scale/ })).toBeAttached();

  await press(button(frame, "Table"));
  await row(frame, 13).hover({ force: true });
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
