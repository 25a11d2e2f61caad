// The system's Chromium: $CHROMIUM, or one on PATH. The headless shell has no browser interface to start.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);
const candidates = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap(
  (name) => folders.map((folder) => join(folder, name)),
);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? candidates.find((path) => existsSync(path)),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
};
