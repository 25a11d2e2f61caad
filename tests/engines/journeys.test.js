// The main journeys in Firefox and WebKit. Chromium has them, and much more, in tests/browser.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { wordsIn } from "../browser/support/languages.js";
import { smallCount } from "../browser/support/player.js";
import { distFolder, serveHost, serveSite } from "../browser/support/site.js";
import { slider } from "../browser/support/slider.js";
import { startFirefox } from "./firefox.js";
import { startDisplay, until } from "./processes.js";
import { visitor } from "./visitor.js";
import { startWebKit } from "./webkit.js";

const solution = [1, 3, 0, 2];

for (const [engine, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  describe(engine, { timeout: 600_000 }, () => {
    const cleanUps = [];
    let site, me;

    before(async () => {
      await mkdir("test-results", { recursive: true });
      const home = await mkdtemp(join(tmpdir(), "queens-"));
      cleanUps.push(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
      const server = await serveSite();
      cleanUps.push(server.close);
      site = server.url;
      const display = await startDisplay();
      cleanUps.push(display.stop);
      const browser = await start(home, { PATH: process.env.PATH, HOME: home, DISPLAY: display.name });
      cleanUps.push(browser.stop);
      me = visitor(browser.send);
    });

    after(async () => {
      for (const cleanUp of cleanUps.reverse()) await cleanUp();
    });

    async function openHost(html) {
      const server = await serveHost(html);
      cleanUps.push(server.close);
      await me.go(server.url);
    }

    async function hintUntilSolved() {
      for (let presses = 0; presses < 300 && !(await me.status()).includes("Solved"); presses++)
        await me.press("Hint");
      assert.match(await me.status(), /Solved/);
    }

    async function count() {
      await me.press("Start count");
      await me.reads(smallCount.total);
    }

    it("draws, plays, saves and reloads", async () => {
      await me.open(site);
      await me.place(solution.slice(0, 3));
      await me.reload();
      assert.equal(await me.queens(), 3);
      const picture = await me.screenshot();
      await writeFile(`test-results/${engine}.png`, picture);
      assert.ok(picture.length > 40_000, "a blank page would compress to far less");
      await me.press("Undo");
      assert.equal(await me.queens(), 2);
      await me.press("Redo");
      await me.press("column 3, row 2");
      await me.reads(/Solved/);
    });

    it("hints its way out of a dead end", async () => {
      await me.open(`${site}#board=[0,_,_,_]`);
      await me.press("Hint");
      await me.press("Hint");
      await me.reads(/lift/i);
      await hintUntilSolved();
    });

    it("makes a puzzle, and solves it by hints", async () => {
      await me.open(`${site}#mode=puzzle&kind=rocks`);
      await until("a puzzle", () =>
        me.run(() => document.querySelector("[aria-label*=', rock'], [aria-label*=', queen']") !== null),
      );
      await hintUntilSolved();
    });

    it("speaks Arabic and Japanese, in letters that the browser draws", async () => {
      for (const [tag, script] of Object.entries({ ar: /\p{sc=Arabic}/u, ja: /\p{sc=Hiragana}/u })) {
        await me.open(`${site}#board=0,2,4,6,_,_,_&lang=${tag}`);
        const task = await me.status();
        for (const name of ["Hint", "Hint"]) await me.press(wordsIn(tag)(name));
        assert.notEqual(await me.status(), task);
        await me.reads(script);
        await writeFile(`test-results/${engine}-${tag}.png`, await me.screenshot());
        assert.ok(await me.run(() => document.getElementById("notes").hidden), "the page has not stopped");
      }
    });

    it("drags a slider by mouse, which lets go of it", async () => {
      await me.open(site + slider.address);
      await until("the slider", () => me.run(slider.watch));
      const [start, middle, end] = await me.run(slider.points);
      await me.stroke(start, middle);
      const dropped = await me.run(slider.state);
      assert.ok(Math.abs(dropped.share - 0.5) < 0.1, `the slider is at ${dropped.share}`);
      assert.deepEqual(dropped.cancelled, [false]);
      await me.hover(end);
      assert.deepEqual(await me.run(slider.state), dropped);
    });

    it("counts in workers", async () => {
      await me.open(site + smallCount.address);
      await me.run(() => {
        window.replies = 0;
        window.Worker = class extends Worker {
          constructor(address) {
            super(address);
            this.addEventListener("message", ({ data }) => (window.replies += "reply" in data));
          }
        };
      });
      await count();
      assert.ok((await me.run(() => window.replies)) > 0);
    });

    it("plays in <queens-garden> on another site, which hears of it", async () => {
      await openHost(`<script src="${site}embed.js"></script>
        <script>document.addEventListener("solved", () => (document.title = "solved"))</script>
        <queens-garden n="4"></queens-garden>`);
      // A frame in a shadow root has no index.
      await me.enterFrame(
        await me.run(() => document.querySelector("queens-garden").shadowRoot.querySelector("iframe")),
      );
      await me.place(solution);
      await me.leaveFrame();
      await until("the event", () => me.run(() => document.title === "solved"));
    });

    it("counts in a sandbox", async () => {
      await openHost(
        `<iframe sandbox="allow-scripts" width="400" height="540" src="${site}?embed${smallCount.address}"></iframe>`,
      );
      await me.enterFrame(0);
      await count();
    });

    it("counts from the single file on disk", async () => {
      await me.open(pathToFileURL(`${distFolder}queens-garden.html`).href + smallCount.address);
      await count();
    });

    it("opens offline after one visit", async () => {
      const server = await serveSite();
      try {
        await me.open(server.url);
        await until("the service worker", () =>
          me.run(() => navigator.serviceWorker.controller?.state === "activated"),
        );
      } finally {
        server.close();
      }
      await me.open(server.url + smallCount.address);
      await count();
    });
  });
}
