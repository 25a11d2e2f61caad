// A host page written against release 1.0.0 hears and may say what it did then. Details may gain members.
import { expect, press, ready, square, test } from "./support/fixtures.js";
import { expectBoard } from "./support/release.js";

const position = (event, board, solved = false) => ({ event, detail: { n: 4, board, solved } });
const moved = (board, solved) => [position("state", board, solved), position("move", board, solved)];

/** Takes the events that the host has collected in `heard`. Later releases may add other kinds. */
async function expectHeard(page, events) {
  await expect.poll(() => page.evaluate(() => window.heard)).toMatchObject(events);
  await page.evaluate(() => window.heard.splice(0));
}

const kinds = `["ready", "state", "move", "solved", "error"]`;

/** The same conversation holds by messages and through the element. */
async function converse(page, frame, send) {
  await expectHeard(page, [position("state", "[1, _, _, _]"), { event: "ready", detail: {} }]);
  await press(square(frame, 1, 3));
  await expectHeard(page, moved("[1, 3, _, _]"));
  await send("board", "n=4 a2 b4 c1");
  await expectHeard(page, moved("[1, 3, 0, _]"));
  await send("hint");
  await send("hint");
  await expectHeard(page, [...moved("[1, 3, 0, 2]", true), position("solved", "[1, 3, 0, 2]", true)]);
  await send("board", "Q.#./..../..../QQ..");
  await expectHeard(page, moved("Q.#./..../..../QQ.."));
  await send("board", ".Q../...Q/Q../..Q.");
  await expectHeard(page, [{ event: "error", detail: { message: expect.any(String) } }]);
  await send("reset");
  await expectHeard(page, moved("[1, _, _, _]"));
  await expectBoard(frame, "..../..../Q.../....");
}

test("the release's messages, with a plain frame", async ({ page, openHost, site }) => {
  await openHost(`<script>
      window.heard = [];
      addEventListener("message", ({ data }) => data.queensGarden === 1 && ${kinds}.includes(data.event) && heard.push(data));
    </script>
    <iframe src="${site}index.html?embed#board=1,_,_,_" width="360" height="540"></iframe>`);
  await converse(page, page.frameLocator("iframe"), (command, text) =>
    page.evaluate((message) => frames[0].postMessage(message, "*"), { queensGarden: 1, command, text }),
  );
});

test("the release's methods and events, with the element", async ({ page, openHost, site }) => {
  await openHost(`<queens-garden board="1,_,_,_"></queens-garden>
    <script>
      window.heard = [];
      for (const event of ${kinds}) {
        const target = event === "error" ? document.querySelector("queens-garden") : document;
        target.addEventListener(event, ({ detail }) => heard.push({ event, detail }));
      }
    </script>
    <script src="${site}embed.js" async></script>`);
  await converse(page, page.frameLocator("iframe"), (command, text) =>
    page
      .locator("queens-garden")
      .evaluate(
        (board, [method, text]) => board[method](text),
        [command === "board" ? "setBoard" : command, text],
      ),
  );
});

/** From 0 for black to 255 for white, over everything that an element shows. */
async function brightness(element) {
  const png = [...(await element.screenshot())];
  return element.evaluate(async (_, png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const colours = context.getImageData(0, 0, image.width, image.height).data.filter((_, i) => i % 4 < 3);
    return colours.reduce((sum, value) => sum + value, 0) / colours.length;
  }, png);
}

test("the release's attributes", async ({ page, openHost, site }) => {
  await openHost(`<script src="${site}embed.js"></script>
    <queens-garden n="5" board="a1 b3" label="Five" theme="dark" readonly></queens-garden>`);
  const [element, frame] = [page.locator("queens-garden"), page.frameLocator("iframe")];
  await ready(frame);
  await expect(page.getByTitle("Five")).toBeAttached();
  expect(await brightness(element)).toBeLessThan(128);
  await press(square(frame, 4, 3));
  await expectBoard(frame, "...../...../.Q.../...../Q....");
  await element.evaluate((board) => board.setBoard("2 4 1 3"));
  await expectBoard(frame, ".Q../...Q/Q.../..Q.");

  await page.emulateMedia({ colorScheme: "dark" });
  await element.evaluate((board, src) => {
    board.removeAttribute("board");
    const attributes = { src, theme: "light", mode: "explore", state: "view=constructions&a=3" };
    for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  }, `${site}queens-garden.html`);
  await ready(frame);
  await expectBoard(frame, "...Q./.Q.../....Q/..Q../Q....");
  await expect(page.locator("iframe")).toHaveAttribute("src", /queens-garden\.html/);
  expect(await brightness(element)).toBeGreaterThan(128);
});
