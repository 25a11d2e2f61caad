// Takes a picture of the built page.
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { button, open, press, square } from "../tests/browser/support/player.js";
import { addPseudoLanguages } from "../tests/browser/support/pseudo.js";
import { serveSite } from "../tests/browser/support/site.js";

const usage = `Usage: node scripts/screenshot.js OUT.png [ADDRESS] [STEP...] [--size 390x720] [--ratio 1] [--dark] [--aria]
  ADDRESS  such as "#n=8" or "?embed#mode=puzzle"
  STEP     a button's name, a square such as 2,3, a wait such as 500ms, or another OUT.png
  --aria   also prints what a screen reader is given, less the squares`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "390x720" },
    ratio: { type: "string", default: "1" },
    dark: { type: "boolean" },
    aria: { type: "boolean" },
  },
});
const [out, address = "", ...steps] = positionals;
if (!out) {
  console.error(usage);
  process.exit(2);
}

const [width, height] = values.size.split("x").map(Number);
const server = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    deviceScaleFactor: Number(values.ratio),
    colorScheme: values.dark ? "dark" : "light",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", (error) => console.error(error));
  if (/lang=\w+-X[AB]/.test(address)) await addPseudoLanguages(page);
  await open(page, address);
  for (const step of [...steps, out]) {
    if (step.endsWith(".png")) await page.screenshot({ path: step });
    else if (/^\d+ms$/.test(step)) await page.waitForTimeout(parseInt(step));
    else if (/^\d+,\d+$/.test(step)) await press(square(page, ...step.split(",")));
    else await press(button(page, step));
  }
  if (values.aria) {
    console.log((await page.locator("body").ariaSnapshot()).replace(/^ *- '?(row|gridcell)\b.*\n/gm, ""));
  }
} finally {
  await browser.close();
  server.close();
}
