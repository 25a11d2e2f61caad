// Serves a folder on loopback and prints its address: node scripts/serve.js dist
import { filesIn, serve } from "./site/server.js";

const files = filesIn(process.argv[2] ?? "dist");
// Saved games belong to an address, so the usual port is tried first.
const server = process.env.PORT
  ? await serve(files, { port: Number(process.env.PORT) })
  : await serve(files, { port: 8000 }).catch(() => serve(files));
console.log(`Queens Garden is at ${server.url} (Ctrl+C stops it)`);
