// Writes regular.ttf and bold.ttf, cut down to the characters that the page draws, into the given folder.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import subsetFont from "subset-font";

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const signs = "×·−–—’‘“”…°²³⁴⁵⁶⁷⁸⁹⁰¹≠≤≥÷±\u00a0";
/** For Spanish, French, German and Portuguese. The browser draws any line that needs more. */
const western = "ÀÁÂÃÄÇÈÉÊÍÎÑÓÔÕÖÚÜàáâãäçèéêëíîïñóôõöùúûüßœ¡¿«»„‚ºª\u2009";
const characters = ascii + signs + western;
const weights = { regular: "600SemiBold", bold: "800ExtraBold" };

const folder = process.argv[2];
await mkdir(folder, { recursive: true });
for (const [name, weight] of Object.entries(weights)) {
  const source = import.meta.resolve(`@expo-google-fonts/nunito/${weight}/Nunito_${weight}.ttf`);
  // ImGui's rasteriser neither hints nor kerns. Browsers, which share the font, insist on its name table.
  const font = await subsetFont(await readFile(new URL(source)), characters, {
    targetFormat: "sfnt",
    noHinting: true,
    keepFeatures: [],
    dropTables: ["GDEF", "GPOS", "GSUB", "STAT", "gasp"],
  });
  await writeFile(join(folder, `${name}.ttf`), font);
}
