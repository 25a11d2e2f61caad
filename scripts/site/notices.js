// The licences of everything in dist/. CMake gathers the libraries' own texts as it downloads them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} buildFolder */
export function notices(buildFolder) {
  const folder = join(buildFolder, "notices");
  const parts = [
    ["Queens Garden", "LICENSE"],
    ...readdirSync(folder).map((name) => [name, join(folder, name)]),
  ];
  return parts
    .map(([title, path]) => `${title}\n${"=".repeat(title.length)}\n\n${readFileSync(path, "utf8").trim()}\n`)
    .join("\n\n");
}
