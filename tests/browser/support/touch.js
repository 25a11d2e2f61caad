/** Drags one finger across the screen. Only Chromium can. */
export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  // Not awaited one by one: on a busy machine the finger would rest long enough to make a long press.
  const steps = [0.25, 0.5, 0.75, 1].map((part) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
  }));
  await Promise.all([touch("touchStart", from), ...steps.map((step) => touch("touchMove", step))]);
  await touch("touchEnd");
}
