// The few sentences that the page shows without C++. scripts/messages.sh extracts them with the rest.

let catalogue = "";

/** @param {string} text as src/queens/language.cpp describes it, or empty for English */
export function speak(text) {
  catalogue = text;
}

/** @param {string} english a literal, with no placeholders */
export const say = (english) => catalogue.split(`\x1e${english}\x1f`)[1]?.split("\x1e")[0] ?? english;
