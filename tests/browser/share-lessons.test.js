import assert from "node:assert/strict";
import { after, test } from "node:test";
import { choose, inside, ready, setUp } from "./share-tools.js";

const { local, download, visit, close } = await setUp();
after(close);

test("every lesson's GIF is under 1 MB", async (t) => {
  const { page } = await visit(t, local);
  await page.click(inside("#lessons"));
  await choose(page, "picture");
  const sizes = [];
  for (let isLast = false; !isLast; await page.click(inside("#next"))) {
    await ready(page);
    isLast = await page.$eval(inside("#next"), (next) => next.textContent === "Finish");
    // A run of no steps has nothing to animate.
    if ((await page.$eval("gradient-descent", (element) => element.result.steps)) === 0) continue;
    await choose(page, "picture");
    sizes.push((await download(page, "gif")).length);
  }
  t.diagnostic(`bytes: ${sizes}`);
  assert.ok(sizes.length >= 14);
  assert.ok(Math.max(...sizes) < 1e6);
});
