// Every screen at 320 px, in each language and in two stretched ones: nothing is cut off, tiny or left in English.
import { expect, open, test } from "./support/fixtures.js";
import { languageTags, wordsIn } from "./support/languages.js";
import { addPseudoLanguages } from "./support/pseudo.js";
import { screens, show } from "./support/screens.js";

/** The page leaves an element of this class for each line that it paints. */
const unreadable = (page) =>
  page.locator(".painted").evaluateAll((lines) =>
    lines.flatMap((line) => {
      const { left, right } = line.getBoundingClientRect();
      const { cut, size, wanted } = line.dataset;
      if (cut === "true" || left < -1 || right > innerWidth + 1) return [`cut off: ${line.ariaLabel}`];
      return size < Math.min(8, wanted) ? [`${size} px: ${line.ariaLabel}`] : [];
    }),
  );

/** All that is painted, and all that a screen reader is given. */
const wording = (page) =>
  page.locator(".mirror *").evaluateAll((all) => {
    // The menu names each language in that language.
    const foreign = [...document.querySelectorAll(".mirror [lang]")].map((each) => each.textContent);
    return all
      .flatMap((each) => [each.ariaLabel, each.title, each.placeholder, each.firstChild?.nodeValue])
      .filter((text) => text && !foreign.includes(text));
  });

/** Names, formats and the words of formulas are the same in every language. */
const untranslatable = /Queens Garden|\b(mod|div|SVG|PNG|CSV|JSON|HTML|Markdown)\b/g;
/** The stretched languages accent these letters. */
const hasEnglish = (text) =>
  /[acdeghijklnorstuwyz]\w|\w[acdeghijklnorstuwyz]/.test(text.replace(untranslatable, ""));

for (const tag of ["en-XA", "ar-XB", ...languageTags]) {
  test.describe(() => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 } });

    test(`every screen can be read in ${tag}`, async ({ page }) => {
      test.slow();
      const stretched = !languageTags.includes(tag);
      if (stretched) await addPseudoLanguages(page);
      await page.addInitScript(() => (window.queensProofread = true));
      await open(page);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      for (const screen of screens) {
        await show(page, screen, wordsIn(tag));
        expect(await page.locator(".painted").count()).toBeGreaterThan(3);
        expect.soft([...new Set(await unreadable(page))], screen[0]).toEqual([]);
        if (stretched)
          expect.soft([...new Set(await wording(page))].filter(hasEnglish), screen[0]).toEqual([]);
      }
    });

    if (!languageTags.includes(tag)) return;
    test(`a worksheet's pages fit the paper in ${tag}`, async ({ page }) => {
      await page.addInitScript(() => (window.print = () => {}));
      await open(page);
      await show(page, ["", "#n=8", "More", "Print", "How to run the activity", "Print"], wordsIn(tag));
      await page.emulateMedia({ media: "print" });
      const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
      expect(pdf.match(/\/MediaBox/g)).toHaveLength(3);
    });
  });
}
