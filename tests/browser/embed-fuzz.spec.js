// Seeded random messages for an embed. FUZZ_SECONDS=600 runs for that long, and FUZZ_SEED picks another stream.
import { expect, ready, status, test } from "./support/fixtures.js";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const seed = Number(process.env.FUZZ_SEED ?? 1);
const batchSize = 200;

/** Runs in the host page. Sends one batch, and gives what came back. */
async function sendBatch({ seed, size }) {
  let state = seed;
  const below = (limit) =>
    Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const pick = (choices) => choices[below(choices.length)];

  const boards = [
    "[1, 3, 0, 2]",
    "2 4 1 3",
    "..Q./Q.../...Q/.Q#.",
    "a2 b4 c1 d3",
    "n=6 a2",
    "0;_;_;_;_",
    "0 1\n1 0",
  ];
  const pieces = [
    ...'0123456789_,;[]()/#.Q♛ \t\r\n\0-&=%"\\',
    "\ud800",
    "\ufeff",
    "<img onerror>",
    "4294967296",
    "1e9",
  ];
  const text = () => {
    let result = pick(boards);
    for (let edits = below(4); edits > 0; edits--) {
      const at = below(result.length + 1);
      result =
        result.slice(0, at) + pick(pieces).repeat(pick([1, 1, 1, 2, 70, 9000])) + result.slice(at + below(3));
    }
    return result;
  };
  const junk = (depth = 0) =>
    pick([
      () => pick([null, undefined, true, 0, 1, -1, NaN, 1n, "", "1", "board", "toString", "__proto__"]),
      () => pick([new Date(0), new Map(), new Uint8Array(4), new Error("x"), /x/, Object("board")]),
      text,
      () => (depth > 2 ? [] : [junk(depth + 1), junk(depth + 1)]),
      () => (depth > 2 ? {} : { [pick(["text", "command", "toString", "length"])]: junk(depth + 1) }),
    ])();
  const mostly = (value) => (below(6) ? value : junk());

  const frame = frames[0];
  const replies = [];
  /** Sends a board that is always refused, and waits for the refusal: messages are handled in order. */
  const flush = () =>
    new Promise((done) => {
      onmessage = ({ data }) => (data.detail.message?.includes("777001") ? done() : replies.push(data));
      frame.postMessage({ queensGarden: 1, command: "board", text: "[0, 777001]" }, "*");
    });
  const show = async (text) => {
    frame.postMessage({ queensGarden: 1, command: "board", text }, "*");
    await flush();
    return replies.findLast((reply) => reply.event === "state").detail.board;
  };

  for (let index = 0; index < size; index++) {
    const command = pick(["board", "board", "board", "board", "hint", "reset"]);
    frame.postMessage(
      mostly({ queensGarden: mostly(1), command: mostly(command), text: mostly(text()) }),
      "*",
    );
  }
  await flush();
  const written = pick(replies.filter((reply) => reply.event === "state")).detail.board;
  await show("[0]");
  return { replies, written, readBack: await show(written) };
}

test("random messages never break an embed, and what it reports it can read", async ({
  page,
  openHost,
  site,
}) => {
  test.setTimeout((seconds + 120) * 1000);
  await openHost(
    `<iframe title="Board" src="${site}index.html?embed#n=4" width="300" height="400"></iframe>`,
  );
  const frame = page.locator("iframe").contentFrame();
  await ready(frame);

  let batch = 0;
  for (const end = Date.now() + seconds * 1000; batch < 3 || Date.now() < end; batch++) {
    const label = `seed ${seed}, batch ${batch}`;
    const { replies, written, readBack } = await page.evaluate(sendBatch, {
      seed: seed * 1_000_003 + batch * 7919,
      size: batchSize,
    });
    const misshapen = replies.filter(({ queensGarden, event, detail }) => {
      if (queensGarden !== 1) return true;
      if (event === "error") return typeof detail.message !== "string" || detail.message.length > 1000;
      return !(detail.n >= 1 && detail.n <= 64 && detail.board && typeof detail.solved === "boolean");
    });
    expect(misshapen, label).toEqual([]);
    expect(readBack, label).toBe(written);
  }
  console.log(`Sent ${batch * batchSize} random messages`);

  await page.evaluate(() =>
    frames[0].postMessage({ queensGarden: 1, command: "board", text: "1 3 0 2" }, "*"),
  );
  await expect(status(frame)).toContainText("Solved");
});
