// Installing, playing offline, and moving from one build to the next.
import {
  count,
  expect,
  place,
  press,
  queens,
  ready,
  smallCount,
  solve,
  square,
  test,
} from "./support/fixtures.js";
import { dist, serveSite } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

const reversed = (text) => [...text].reverse().join("");
const renamed = (text) => text.replace(/(?<=[."])[0-9a-f]{12}(?=[."])/g, reversed);

/** The next deployment: every file that is named by its contents has a new name, and the old ones are gone. */
async function nextBuild(path) {
  const contents = await dist(renamed(path));
  return contents && /\.(html|js)$/.test(path) ? renamed(String(contents)) : contents;
}

const script = (page) => page.locator("script[defer]").getAttribute("src");

async function visit(page, url) {
  await page.goto(url);
  await ready(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("after one visit it plays and counts with the server gone", async ({ page, context }) => {
  const server = await serveSite();
  await visit(page, server.url).finally(server.close);
  await page.close();

  const later = await context.newPage();
  await later.goto(`${server.url}index.html?from=home-screen`);
  await ready(later);
  await solve(later);
  await later.goto(server.url + smallCount.address);
  await ready(later);
  await count(later);
});

test("it has what a browser asks of an app", async ({ page, context, site, request }) => {
  await visit(page, site);
  const { url, errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest.display).toBe("standalone");
  expect(new URL(manifest.start_url, url).href).toBe(`${site}index.html`);
  for (const icon of manifest.icons) {
    const png = await (await request.get(new URL(icon.src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(icon.sizes);
  }
});

test("a new build neither interrupts the old one nor mixes with it", async ({ page, context, started }) => {
  let files = dist;
  const url = await started(serveSite((path) => files(path)));
  await visit(page, url);
  const first = await script(page);
  await place(page, [1, 3]);

  files = nextBuild;
  await page.evaluate(() => {
    window.updated = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done(true)));
  });
  const other = await context.newPage();
  await visit(other, url);
  expect(await script(other)).toBe(renamed(first));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  expect(await page.evaluate(() => window.updated)).toBe(true);
  await other.close();

  // The old tab plays on, and gets its own job module, which the server no longer has.
  await press(square(page, 2, 0));
  await page.evaluate((address) => (location.hash = address), smallCount.address);
  await count(page);
  expect(await script(page)).toBe(first);

  files = async () => undefined;
  await page.goto(url);
  await expect(queens(page)).toHaveCount(3);
  expect(await script(page)).toBe(renamed(first));
});

test("a half-finished deployment does not replace the offline copy", async ({ page, started }) => {
  let files = dist;
  const url = await started(serveSite((path) => files(path)));
  await visit(page, url);
  const first = await script(page);

  files = (path) => (path === "index.html" ? dist(path) : nextBuild(path));
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((done) => {
      registration.onupdatefound = () =>
        (registration.installing.onstatechange = ({ target }) => done(target.state));
    });
    await registration.update();
    return ended;
  });
  expect(outcome).toBe("redundant");

  files = async () => undefined;
  await page.reload();
  await ready(page);
  expect(await script(page)).toBe(first);
});
