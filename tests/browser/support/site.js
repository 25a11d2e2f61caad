// The built site, as the tests serve it.
import { fileURLToPath } from "node:url";
import { filesIn, serve } from "../../../scripts/site/server.js";

export const distFolder = fileURLToPath(new URL("../../../dist/", import.meta.url));
export const dist = filesIn(distFolder);

const subPath = "some/sub-path/";

/** Serves files under a sub-path, so that every test also shows that the site does not need the root. */
export async function serveSite(files = dist, options = {}) {
  const server = await serve(
    async (path) => (path.startsWith(subPath) ? files(path.slice(subPath.length)) : undefined),
    options,
  );
  return { ...server, url: server.url + subPath };
}

/** Serves one page from another site: localhost and 127.0.0.1 share no origin, storage or process. */
export async function serveHost(body, options = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A blog</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${body}</html>`;
  const server = await serve(async (path) => (path === "index.html" ? html : undefined), options);
  return { ...server, url: server.url.replace("127.0.0.1", "localhost") };
}
