// Where jobs run when the browser offers less, or takes a worker away.
import { button, count, expect, open, press, smallCount, status, test } from "./support/fixtures.js";

test("without SIMD the plain module is used", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await open(page, smallCount.address);
  await count(page);
  expect(requests.filter((url) => /simd\.|plain\./.test(url))).toEqual([expect.stringContaining("plain.")]);
});

test("without workers, jobs run on the main thread", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await open(page, smallCount.address);
  await count(page);
});

test("a worker that ends without a word is replaced", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (window.killed || typeof message !== "string") return post.call(this, message);
      window.killed = true;
      // Long enough for it to have taken its lock.
      this.addEventListener("message", ({ data }) => data.lock && this.terminate());
      setTimeout(() => this.terminate(), 3000);
      this.postMessage = () => {};
    };
  });
  await open(page, smallCount.address);
  await count(page);
  expect(await page.evaluate(() => window.killed)).toBe(true);
});

test("a job module that cannot be downloaded is reported, and tried again", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_FAILED/);
  await page.route("**/simd*", (route) => route.abort());
  await open(page, smallCount.address);
  await press(button(page, "Start count"));
  await expect(status(page)).toContainText("could not be downloaded");
  await page.unrouteAll();
  await press(page.getByRole("button", { name: /^(Start count|Resume)/ }));
  await expect(status(page)).toContainText(smallCount.total);
});
