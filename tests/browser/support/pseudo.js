// Two made-up languages, which show text that is cut off or untranslated. The site has neither.
//
//   #lang=en-XA  [Ĥíñţţţ]  accented, two fifths longer, and in brackets
//   #lang=ar-XB  the same, laid out from the right
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { catalogueScript, parsePo } from "../../../scripts/site/catalogues.js";

const plain = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ";
const accented = "áçďéğĥíĵķĺñóŕšţúŵýžÁÇĎÉĞĤÍĴĶĹÑÓŔŠŢÚŴÝŽ";

/** Each word grows by its last letter, so that lines can still break between words. */
const stretchedWord = (word) =>
  [...word.padEnd(Math.ceil(word.length * 1.4), word.at(-1))]
    .map((letter) => accented[plain.indexOf(letter)] ?? letter)
    .join("");

/** A template without words, such as a separator, stays as it is. */
function stretched(template) {
  const longer = template.replace(/\{\w+\}|[A-Za-z]+/g, (part) =>
    part[0] === "{" ? part : stretchedWord(part),
  );
  return longer === template ? template : `[${longer}]`;
}

let entries;

/** A translation of today's sources, whether or not the template in po/ is current. */
export function pseudoLanguage(tag) {
  const extract = fileURLToPath(new URL("../../../scripts/messages.sh", import.meta.url));
  entries ??= parsePo(execFileSync(extract, { encoding: "utf8" })).entries.map((entry) => ({
    ...entry,
    forms: entry.english.map(stretched),
  }));
  return { tag, pluralForms: "nplurals=2; plural=(n != 1);", entries };
}

/** Call it on a page or a context, before opening an address. */
export const addPseudoLanguages = (page) =>
  page.addInitScript(["en-XA", "ar-XB"].map((tag) => catalogueScript(pseudoLanguage(tag))).join(""));
