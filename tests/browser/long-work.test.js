// Scenes that are within every limit, and still take a long time. The page must stay alive while they are worked out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open, serve } from "./harness.js";
import { openSite, Reader } from "./reader.js";

const visit = await openSite();

const HEAVY = { data: "noisy-100", points: "900000", batch: "40000", tolerance: "0" };

/** These helpers never wait for `ready`, which would wait for the work. */
const inElement = (page, read, ...args) => page.$eval("gradient-descent", read, ...args);

function set(page, options) {
  const write = (element, options) => {
    for (const [name, text] of Object.entries(options)) element.setAttribute(name, text);
  };
  return inElement(page, write, options);
}

function find(page, selector) {
  const inside = (selector) => document.querySelector("gradient-descent")?.shadowRoot?.querySelector(selector);
  return page.waitForFunction(inside, {}, selector);
}

/** The bar is drawn again as it grows, so the page is taking frames in between the slices. */
async function assertProgresses(page, selector) {
  const bar = await find(page, `${selector} progress`);
  const first = await bar.evaluate(({ value }) => value);
  await page.waitForFunction((bar, first) => bar.value > first, {}, bar, first);
  assert.ok((await bar.evaluate(({ value }) => value)) < 1);
}

test("a long run keeps the last picture, shows its progress, and can be cancelled", async (t) => {
  const reader = await visit(t, "?theta=5&eta=0.3");
  const { page } = reader;
  const [picture, verdict] = [await reader.picture(), await reader.verdict()];
  await set(page, { ...HEAVY, theta: "0,0", eta: "0.01" });
  await assertProgresses(page, ".over");
  assert.equal(await inElement(page, ({ result }) => result), undefined);

  await (await find(page, ".over button")).click();
  assert.match(await reader.text(".over"), /^Cancelled\. This is still the earlier run/);
  assert.deepEqual([await reader.picture(), await reader.verdict()], [picture, verdict]);
  assert.equal(await reader.option("batch"), HEAVY.batch);

  await reader.press("Try again");
  await assertProgresses(page, ".over");
  await set(page, { "max-steps": "3" });
  assert.equal((await reader.result()).steps, 3);
  assert.deepEqual(await reader.texts(".over"), []);
});

test("a link to a long run opens with its progress, and with no other scene", async (t) => {
  const [browser, site] = await Promise.all([launch(), serve()]);
  const { page, errors } = await open(t, browser, `${site.url}?${new URLSearchParams(HEAVY)}`);
  t.after(() => Promise.all([browser.close(), site.close()]));
  await assertProgresses(page, ".over");
  await (await find(page, ".over button")).click();
  const reader = new Reader(page);
  assert.match(await reader.text(".over"), /^The run was cancelled/);
  assert.deepEqual([await reader.texts(".verdict"), await reader.ink("curve"), errors], [[], 0, []]);

  await reader.press("Run only 20 steps");
  assert.equal((await reader.result()).steps, 20);
  assert.equal(await reader.option("batch"), HEAVY.batch);
});

test("restarts that take long go in slices, and end with the result that the module gives", async (t) => {
  const reader = await visit(t);
  await set(reader.page, { formula: "tan(x)", restarts: "1000", "max-steps": "40000" });
  await assertProgresses(reader.page, ".over");
  const { steps, theta } = await reader.result();
  const { init, run } = await import("../../dist/descent.js");
  await init();
  const expected = run({ formula: "tan(x)", restarts: 1000, maxSteps: 40000 });
  assert.deepEqual([steps, theta], [expected.steps, expected.theta]);
});

test("a long race shows its progress, and cancelling it changes nothing", async (t) => {
  const reader = await visit(t, "?data=noisy-100&points=5000&batch=500");
  await reader.openPanel("method");
  await reader.press("Race the optimizers");
  await assertProgresses(reader.page, ".racing");
  await (await find(reader.page, ".racing .work button")).click();
  await reader.until(({ shadowRoot }) => !shadowRoot.querySelector(".racing .work"));
  assert.deepEqual([await reader.option("compare"), await reader.option("optimizer")], [null, null]);
});

test("a long search for a fix shows its progress, and can be cancelled", async (t) => {
  const prepare = (page) => page.emulateCPUThrottling(6);
  const reader = await visit(t, "?data=noisy-100&points=5000&noise=300&batch=1&eta=0.3&max-steps=100000", { prepare });
  await (await find(reader.page, ".verdict .work button")).click();
  await reader.until(({ shadowRoot }) => !shadowRoot.querySelector(".verdict .work"));
  assert.match(await reader.verdict(), /^Still swinging.*minimum\.$/);
});
