// Typed text, screen readers' pointers, the date, and the work that one input costs.
import {
  button,
  centre,
  drawn,
  expect,
  open,
  press,
  queens,
  square,
  status,
  test,
} from "./support/fixtures.js";

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

test("refused text stays in its field, to be mended", async ({ page }) => {
  await open(page, "#mode=explore&view=check");
  const list = page.getByRole("textbox", { name: "Permutation" });
  await enter(list, "1 3 zero 2");
  await expect(list).toHaveAttribute("aria-invalid", "true");
  await expect(list).toHaveValue("1 3 zero 2");
  await enter(list, "1 3 0 2");
  await expect(list).toHaveValue("[1, 3, 0, 2]");
  await expect(list).not.toHaveAttribute("aria-invalid");

  await open(page, "#n=8");
  const size = page.getByRole("textbox", { name: "Size" });
  for (const text of ["99", "1,5"]) {
    await enter(size, text);
    await expect(status(page)).toContainText("from 1 to 64");
    await expect(size).toHaveValue(text);
  }
  await press(square(page, 0, 0));
  await expect(size).toHaveValue("8");
});

for (const [reader, userAgent, pointer] of [
  ["VoiceOver", "iPhone", { pointerType: "touch", width: 1 / 3, height: 1 / 3 }],
  ["TalkBack", "Android", { pointerType: "mouse", width: 1, height: 1 }],
]) {
  test.describe(() => {
    test.use({ userAgent });
    test(`${reader} places on the square that it names, however small`, async ({ page }) => {
      await open(page, "#n=24");
      const event = { ...pointer, pressure: 0, isPrimary: true, ...(await centre(square(page, 9, 9))) };
      for (const type of ["pointerdown", "pointerup", "click"]) {
        await square(page, 2, 3).dispatchEvent(type, { ...event, clientX: event.x, clientY: event.y });
      }
      await expect(queens(page)).toHaveAccessibleName(/^column 2, row 3/);
    });
  });
}

test("the status can be found by touch, and a sheet is modal without silencing it", async ({ page }) => {
  await open(page);
  const found = ({ x, y }) => document.elementFromPoint(x, y).closest("[role=status]") !== null;
  expect(await page.evaluate(found, await centre(status(page)))).toBe(true);
  await press(button(page, "More"));
  await expect(page.getByRole("dialog")).toHaveAttribute("aria-modal", "true");
  await expect(page.getByRole("dialog")).toHaveAttribute("aria-owns", await status(page).getAttribute("id"));
});

for (const [name, pass] of [
  ["in view", (clock) => clock.fastForward("02:00")],
  ["asleep", (clock) => clock.setSystemTime("2027-03-10T08:00")],
]) {
  test(`the daily puzzle is the new day's after a midnight spent ${name}`, async ({ page }) => {
    await page.clock.install({ time: "2027-03-09T23:59" });
    const title = (name) => page.getByRole("heading", { name, exact: true });
    await open(page, "#mode=puzzle");
    await expect(title("9 × 9 easy")).toBeVisible();
    await pass(page.clock);
    await button(page, "Rocks New today").click();
    await expect(title("8 × 8 medium")).toBeVisible();
  });
}

test("an input takes one pass, its result one more, and drawing none", async ({ page }) => {
  await page.addInitScript(() => {
    let create;
    const counting = (options) =>
      create({
        ...options,
        receive(name, message) {
          if (name === "Settled") window.passes = message.passes;
          options.receive(name, message);
        },
      });
    Object.defineProperty(window, "createQueensPage", {
      get: () => counting,
      set(real) {
        create = real;
      },
    });
  });
  await open(page, "#board=1,3,_,_,_,_");
  async function passesFor(input) {
    const before = await page.evaluate(() => window.passes);
    await input();
    await drawn(status(page));
    return (await page.evaluate(() => window.passes)) - before;
  }
  // The first press of a visit is also reported by itself, to end the demonstration.
  await page.mouse.click(1, 1);
  await passesFor(() => square(page, 2, 0).focus());
  expect(await passesFor(() => page.keyboard.press("Enter"))).toBe(2);
  const { x, y } = await centre(square(page, 2, 0));
  await passesFor(() => page.mouse.move(x, y));
  expect(await passesFor(() => page.mouse.down())).toBe(1);
  expect(await passesFor(() => page.mouse.move(x + 1, y))).toBe(1);
  expect(await passesFor(() => page.mouse.up())).toBe(2);

  // Before any frame, Redo is ready as soon as Undo has been clicked.
  const redoDisabledAfterUndo = () => {
    const [undo, redo] = ["Undo", "Redo"].map((name) =>
      [...document.querySelectorAll("button")].find((each) => each.textContent === name),
    );
    undo.click();
    return redo.hasAttribute("aria-disabled");
  };
  expect(await passesFor(async () => expect(await page.evaluate(redoDisabledAfterUndo)).toBe(false))).toBe(2);
});
