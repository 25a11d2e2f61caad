import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  // WebGL runs in software here, so one browser keeps two cores busy.
  workers: "50%",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: {
    timeout: 20_000,
    // Passes edges that move by a fifth of a pixel. Fails a missing dot in a thumbnail, or a faint grid line.
    toHaveScreenshot: { threshold: 0.15, maxDiffPixels: 20 },
  },
  snapshotPathTemplate: "{testDir}/pictures/{arg}{ext}",
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 390, height: 720 },
    // Tests of motion and of the service worker switch them on for themselves.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
