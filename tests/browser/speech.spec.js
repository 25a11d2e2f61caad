// Reading aloud, with a pretend device whose voices arrive late.
import { button, expect, open, press, square, status, test } from "./support/fixtures.js";

test("hints are read by a voice of the device, in the page's language", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => window.voices ?? [],
      speak: ({ text, voice }) => window.heard.push(`${voice.lang}: ${text}`),
      cancel: () => window.heard.push("stop"),
    });
  });
  const install = (...voices) =>
    page.evaluate((voices) => {
      window.voices = voices.map(([lang, localService]) => ({ lang, localService, default: false }));
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }, voices);
  const heard = () => page.evaluate(() => window.heard.splice(0));

  await open(page, "#board=1,3,_,_");
  for (const name of ["More", "Look"]) await press(button(page, name));
  await install(["en-US", false], ["de-DE", true]);
  await expect(button(page, "Dark theme")).toBeVisible();
  await expect(button(page, "Read aloud")).toHaveCount(0);
  await install(["en-US", false], ["de-DE", true], ["en_GB", true]);
  await button(page, "Read aloud").click();
  await press(button(page, "Close"));
  expect(await heard()).toEqual(["stop", "en_GB: I will read hints and moves aloud.", "stop"]);

  await press(button(page, "Hint"));
  const nudge = (await status(page).textContent()).replace("\n", " ");
  await press(square(page, 2, 0));
  expect(await heard()).toEqual(["stop", `en_GB: ${nudge}`, "stop"]);
});
