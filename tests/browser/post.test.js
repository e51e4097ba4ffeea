// The sample post: its figures are live, and bear out its prose.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { open, serve } from "./harness.js";
import { faults, PHONE, ready, startVisits, untilPainted } from "./host.js";

const [{ browser }, site] = await Promise.all([startVisits(), serve()]);
after(site.close);

async function read(t, options) {
  const tab = await open(t, browser, `${site.url}post.html`, options);
  await ready(tab.page);
  return tab;
}

test("the figures bear out the numbers in the text", async (t) => {
  const { page, errors } = await read(t);
  const shown = await page.$$eval("gradient-descent", (demos) =>
    demos.map(({ shadowRoot }) => shadowRoot.textContent.replace(/\s+/g, " ").trim()),
  );
  const [curve, log, , race, , scatter, , result] = shown;
  assert.deepEqual([curve, scatter, errors], ["", "", []]);
  assert.match(log, /45 steps.*2\.4999.*1\.22/);
  assert.match(race, /0\.1\D+45.*0\.01\D+423.*0\.8\D+21/);
  assert.match(result, /\(4\.02\d*, 3\.00[5-9]/);
  await untilPainted(page, "#2f62b5");
});

test("the prose drives a figure, and follows it", async (t) => {
  const { page } = await read(t);
  const state = () =>
    page.$eval("#rates", (demo) =>
      `${demo.result.verdict}:${demo.nextElementSibling.textContent}`.replace(/\s+/g, " "),
    );
  for (const [rate, expected] of [
    ["0.5", /^converged.*by 0, so the first step lands/],
    ["1", /^oscillating.*by −1, .*no nearer/],
    ["1.1", /^diverged.*by −1\.2, .*wider/],
  ]) {
    await page.click(`button[value="${rate}"]`);
    assert.match(await state(), expected);
  }
  await page.click("#rates >>> #eta", { count: 3 });
  await page.keyboard.type("0.2\n");
  assert.match(await state(), /^converged: With η = 0\.2, .*by 0\.6, .*one side/);
});

test("it fits a phone, and axe finds nothing in the dark", async (t) => {
  const prepare = (page) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  const { page } = await read(t, { viewport: { ...PHONE, width: 320 }, prepare });
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
  assert.deepEqual(await faults(page), []);
});
