// What every spec imports. A test fails if any of its pages logs an error or calls on another host.
import { test as base, expect } from "@playwright/test";
import { serveHost, serveSite } from "./site.js";

export { expect };
export * from "./player.js";

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveSite();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** A test that provokes errors lists them: `allowedErrors.push(/404/)`. */
  allowedErrors: [
    async ({ context }, use) => {
      const allowed = [];
      const problems = [];
      context.on("console", (message) => {
        if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => problems.push(error.error().stack || error.error().message));
      context.on("request", (request) => {
        const { hostname } = new URL(request.url());
        if (!["", "127.0.0.1", "localhost"].includes(hostname)) problems.push(`Request to ${request.url()}`);
      });
      await use(allowed);
      expect(problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],

  /** `await started(serveSite(...))` gives the server's address, and closes it after the test. */
  // eslint-disable-next-line no-empty-pattern
  started: async ({}, use) => {
    const servers = [];
    await use(async (starting) => servers[servers.push(await starting) - 1].url);
    for (const server of servers) server.close();
  },

  /** `await openHost(html)` shows somebody else's page, from another origin. */
  openHost: ({ page, started }, use) =>
    use(async (html, options) => page.goto(await started(serveHost(html, options)))),
});
