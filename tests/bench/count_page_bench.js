// Counts in the built page with one worker and with more: node tests/bench/count_page_bench.js [N [WORKERS [RUNS]]]
// These are wall times, so they need a quiet machine with that many cores.
import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { button, open, status } from "../browser/support/player.js";
import { serveSite } from "../browser/support/site.js";

const [n = 18, workers = 2, runs = 3] = process.argv.slice(2).map(Number);

const server = await serveSite();
const browser = await chromium.launch(launchOptions);

/** Starts a count in a fresh profile, and gives the page to `measure`. */
async function counting(size, crew, measure) {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 390, height: 720 },
    serviceWorkers: "block",
  });
  await open(page, `#mode=count&n=${size}&workers=${crew}`);
  await button(page, "Start count").click();
  if (await button(page, "Start anyway").isVisible()) await button(page, "Start anyway").click();
  const result = await measure(page);
  await page.close();
  return result;
}

/** The page's own time, from the press to the total, with the start of the workers. */
async function secondsToCount(page) {
  const said = await status(page).evaluate(
    (element) =>
      new Promise((done) => {
        const look = () => element.textContent.startsWith("Counting") || done(element.textContent);
        new MutationObserver(look).observe(element, { childList: true });
        look();
      }),
  );
  if (!said.includes("Computed here") || said.includes("not the published")) throw new Error(said);
  const record = await page.evaluate(() => localStorage.getItem("queens-garden/counts"));
  return Number(record.match(/^count \d+ \d+ \d+ (\d+)$/m)[1]) / 1000;
}

/** From the press until the paused screen has been drawn. */
async function millisecondsToPause(page) {
  await page.getByRole("timer").filter({ hasText: "left" }).waitFor({ state: "attached" });
  return button(page, "Pause").evaluate(async (pause) => {
    const start = performance.now();
    pause.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
  });
}

try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`);
  const alone = [];
  const together = [];
  for (let run = 0; run < runs; ++run) {
    alone.push(await counting(n, 1, secondsToCount));
    together.push(await counting(n, workers, secondsToCount));
  }
  console.log(`n = ${n}, 1 worker: ${alone.join(", ")} s`);
  console.log(`n = ${n}, ${workers} workers: ${together.join(", ")} s`);
  console.log(`Best against best: ${(Math.min(...alone) / Math.min(...together)).toFixed(2)} times`);
  console.log(`Pause at n = 22: ${(await counting(22, workers, millisecondsToPause)).toFixed(0)} ms`);
} finally {
  await browser.close();
  server.close();
}
