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
  expect: { timeout: 20_000 },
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
