// What scrolling through the article untouched costs all of Chromium's processes. Linux only.
// Run ./build-wasm.sh, then node tests/bench/article_bench.js [OTHER_DIST], to compare with another build.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { filesIn } from "../../scripts/site/server.js";
import { launchOptions } from "../browser/support/chromium.js";
import { distFolder, serveSite } from "../browser/support/site.js";

const STEP_PIXELS = 400;
const STEP_MS = 500;

/** What a process has allocated, or shares with others in proportion. Its program's own pages are left out. */
function megabytesOf(pid) {
  const sizes = readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").matchAll(/^Pss_(?:Anon|Shmem):\s+(\d+)/gm);
  return [...sizes].reduce((total, [, kilobytes]) => total + Number(kilobytes), 0) / 1024;
}

async function measure(folder) {
  const server = await serveSite(filesIn(folder));
  const browser = await chromium.launch(launchOptions);
  try {
    const session = await browser.newBrowserCDPSession();
    const usage = async () => {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const sum = (part) => processInfo.reduce((total, each) => total + part(each), 0);
      return { seconds: sum(({ cpuTime }) => cpuTime), megabytes: sum(({ id }) => megabytesOf(id)) };
    };
    const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
    let wasm = 0;
    page.on("request", (request) => (wasm += request.url().endsWith(".wasm")));
    await page.goto(`${server.url}third-party-notices.txt`);
    await page.waitForTimeout(STEP_MS);
    const before = await usage();
    await page.goto(`${server.url}article.html`);
    while (await page.evaluate(() => scrollY + innerHeight < document.documentElement.scrollHeight - 1)) {
      await page.evaluate((pixels) => scrollBy(0, pixels), STEP_PIXELS);
      await page.waitForTimeout(STEP_MS);
    }
    const after = await usage();
    const cost = { seconds: after.seconds - before.seconds, megabytes: after.megabytes - before.megabytes };
    console.log(
      `${folder}: ${cost.seconds.toFixed(2)} s, ${cost.megabytes.toFixed(0)} MB added, ${wasm} wasm requests`,
    );
    return cost;
  } finally {
    await browser.close();
    server.close();
  }
}

const own = await measure(distFolder);
if (process.argv[2]) {
  const other = await measure(process.argv[2]);
  const share = (key) => `${((100 * own[key]) / other[key]).toFixed(0)}%`;
  console.log(
    `This build takes ${share("seconds")} of the processor time and ${share("megabytes")} of the memory.`,
  );
}
