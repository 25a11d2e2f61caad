// The built page in Chromium: a cold load, the work of a frame, and memory over 10,000 moves.
// Run ./build-wasm.sh, then node tests/bench/page_bench.js [load] [frames] [memory]
import assert from "node:assert/strict";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { open, queens, ready, solve } from "../browser/support/player.js";
import { dist, serveSite } from "../browser/support/site.js";

const server = await serveSite(dist, { gzip: true });
const browser = await chromium.launch(launchOptions);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page before its own script. */
function instrument() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    window.heap ??= Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  };
  // The page's own frames only: the benchmark waits for frames through `nextFrame`.
  const request = requestAnimationFrame.bind(window);
  window.nextFrame = () => new Promise(request);
  window.drawTimes = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      window.drawTimes.push(performance.now() - start);
    });
  new MutationObserver(() => (window.readyAt ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready"],
  });
}

/** Measures in a new profile, with nothing cached or saved. */
async function inNewPage(measure) {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 390, height: 720 },
    reducedMotion: "reduce",
  });
  await page.addInitScript(instrument);
  try {
    return await measure(page, await page.context().newCDPSession(page));
  } finally {
    await page.close();
  }
}

async function coldLoad(page, session) {
  const bytesPerSecond = 10e6 / 8;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto("index.html");
  await ready(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await solve(page);
  return page.evaluate(() => window.readyAt);
}

/** Runs in the page. Places a queen in each column and lifts them again, over and over. */
async function move({ n, frames, movesPerFrame }) {
  const cells = document.querySelectorAll("[role=gridcell]");
  for (let index = 0; index < frames * movesPerFrame;) {
    for (let step = 0; step < movesPerFrame; step++, index++) {
      const x = index % n;
      cells[((x * x + 3 * x) % n) * n + x].click();
    }
    await window.nextFrame();
  }
}

/** The page's frame callback, and all the main thread's work for a move and its frame, layout and saving included. */
const frameWork = (n) => async (page, session) => {
  await open(page, `#n=${n}`);
  await page.evaluate(move, { n, frames: n, movesPerFrame: 1 });
  assert.equal(await queens(page).count(), n);
  await open(page, `#n=${n}`);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const frames = 256;
  const before = await seconds();
  await page.evaluate(move, { n, frames, movesPerFrame: 1 });
  const withMove = (((await seconds()) - before) * 1000) / frames;
  return { draw: median(await page.evaluate(() => window.drawTimes)), withMove };
};

async function heapSizes(page) {
  const megabytes = () => page.evaluate(() => window.heap.buffer.byteLength / 2 ** 20);
  await open(page, "#n=8");
  const before = await megabytes();
  await page.evaluate(move, { n: 8, frames: 50, movesPerFrame: 200 });
  await page.evaluate(move, { n: 8, frames: 3, movesPerFrame: 1 });
  assert.equal(await queens(page).count(), 3);
  return [before, await megabytes()];
}

const parts = {
  async load() {
    const loads = [];
    for (let run = 0; run < 5; run++) loads.push(Math.round(await inNewPage(coldLoad)));
    console.log(
      `Cold load at 10 Mbit/s and 40 ms, CPU slowed 4×: median ${median(loads)} ms of ${loads.join(", ")}`,
    );
  },
  async frames() {
    for (const n of [8, 64]) {
      const { draw, withMove } = await inNewPage(frameWork(n));
      console.log(
        `${n}×${n}: ${draw.toFixed(1)} ms to draw a frame, ${withMove.toFixed(1)} ms of CPU for a move and its frame`,
      );
    }
  },
  async memory() {
    const [before, after] = await inNewPage(heapSizes);
    console.log(`Wasm memory: ${before} MiB at the start, ${after} MiB after 10,000 moves`);
  },
};

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
    await parts[name]();
} finally {
  await browser.close();
  server.close();
}
