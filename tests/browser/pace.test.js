// Drags on a slow device and on a quick one. The page's clock is the test's, so the machine's own speed plays no part.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "./reader.js";

const visit = await openSite();
const MOVES = 6;

/** Each look at the clock takes so many milliseconds. */
const clockOf = (tick) => ({
  prepare: (page) =>
    page.evaluateOnNewDocument((tick) => {
      let now = 0;
      performance.now = () => {
        now += tick;
        return now;
      };
    }, tick),
});

/** Drags across the main picture and holds on. Returns what was on show after each move's frame. */
async function dragAndHold(reader) {
  const { page } = reader;
  await reader.ask((element) => {
    const part = (selector) => element.shadowRoot.querySelector(selector);
    globalThis.look = () => ({
      theta: element.getAttribute("theta"),
      field: part("#theta").value,
      picture: part("canvas").toDataURL(),
      marker: part(".marker")?.getBoundingClientRect().x,
    });
    globalThis.seen = [];
    // The element asks for its frame in a microtask, and this must come after it.
    element.addEventListener("change", () =>
      queueMicrotask(() => requestAnimationFrame(() => globalThis.seen.push(globalThis.look()))),
    );
  });
  const [x, y] = await reader.centre("canvas");
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let move = 1; move <= MOVES; move++) {
    await page.mouse.move(x + 30 * move, y);
    await page.waitForFunction((moves) => globalThis.seen.length >= moves, {}, move);
  }
  return page.evaluate((moves) => globalThis.seen.slice(-moves), MOVES);
}

const distinct = (seen, name) => new Set(seen.map((frame) => frame[name])).size;

test("on a slow device the picture and the marker follow every move, and the words catch up", async (t) => {
  const reader = await visit(t, "", clockOf(5));
  const seen = await dragAndHold(reader);
  assert.deepEqual([distinct(seen, "picture"), distinct(seen, "marker")], [MOVES, MOVES]);
  assert.ok(seen.some(({ theta, field }) => field !== theta));
  await reader.page.waitForFunction(() => globalThis.look().field === globalThis.look().theta);
});

test("on a quick device the words follow every move too", async (t) => {
  const seen = await dragAndHold(await visit(t, "", clockOf(0.01)));
  assert.equal(distinct(seen, "theta"), MOVES);
  for (const { theta, field } of seen) assert.equal(field, theta);
});

test("a scatter that is being edited keeps its frame through a slow drag of the rate", async (t) => {
  const reader = await visit(t, "?data=line-20", clockOf(5));
  await reader.click(".edit");
  const held = await reader.spans("fit");
  await reader.ask((element) => {
    globalThis.seen = [];
    const note = () => globalThis.seen.push(element.display.demo.pictures.get("fit").frame.spans);
    element.addEventListener("change", () => queueMicrotask(() => requestAnimationFrame(note)));
  });
  const [x, y] = await reader.centre(".rate input[type=range]");
  await reader.page.mouse.move(x, y);
  await reader.page.mouse.down();
  await reader.page.mouse.move(x - 72, y, { steps: MOVES });
  await reader.page.waitForFunction((moves) => globalThis.seen.length >= moves, {}, MOVES);
  for (const spans of await reader.page.evaluate("seen")) assert.deepEqual(spans, held);
});
