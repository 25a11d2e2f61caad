// The site's own languages, and the made-up ones, as a test needs them.
import { fileURLToPath } from "node:url";
import { isTranslated, poFiles, readPo } from "../../../scripts/site/catalogues.js";
import { pseudoLanguage } from "./pseudo.js";

const translations = poFiles(fileURLToPath(new URL("../../../po", import.meta.url))).map(readPo);

export const languageTags = translations.map(({ tag }) => tag);

/** Returns the function that translates a template with no placeholders. */
export function wordsIn(tag) {
  if (tag === "en") return (english) => english;
  const { entries } = translations.find((each) => each.tag === tag) ?? pseudoLanguage(tag);
  return (text) => {
    const found = entries.filter((entry) => entry.english[0] === text && isTranslated(entry));
    return (found.find(({ meaning }) => !meaning) ?? found[0])?.forms[0] ?? text;
  };
}
