// embed.html in a frame, and standalone.html from disk.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { open, serve } from "./harness.js";
import { faults, option, post, ready, startVisits, untilPainted, untilVerdict, verdict } from "./host.js";

const [{ browser, visit }, library] = await Promise.all([startVisits(), serve()]);
after(library.close);

async function embed(t, address, viewport = { width: 640, height: 520 }, prepare) {
  const tab = await open(t, browser, `${library.url}embed.html${address}`, { viewport, prepare });
  await ready(tab.page);
  return tab;
}

function untilFilled(page) {
  return page.waitForFunction(() => {
    const spare = innerHeight - document.querySelector("gradient-descent").getBoundingClientRect().height;
    return spare >= 0 && spare < 3 && document.documentElement.scrollHeight === innerHeight;
  });
}

test("it works in a sandbox, from a host without CORS headers, lazy panels and all", async (t) => {
  const source = `${library.url}embed.html?eta=0.8&views=landscape,result&utm_source=feed`;
  const html = post(`<iframe sandbox="allow-scripts" src="${source}" width="640" height="800"></iframe>`, "");
  const { page, errors } = await visit(t, html, { waits: false });
  const frame = await (await page.$("iframe")).contentFrame();
  await ready(frame);
  assert.equal(await frame.evaluate("origin"), "null");
  assert.ok(await frame.$("gradient-descent >>> table"));
  await untilPainted(frame);

  const entries = await page.evaluate("history.length");
  await frame.focus("gradient-descent >>> .back");
  await page.keyboard.press("Enter");
  await untilVerdict(frame, /Step 20/);
  assert.deepEqual([errors, await page.evaluate("history.length"), frame.url()], [[], entries, source]);
});

test("it fills its frame, with no scrollbar, as the frame and the scene change", async (t) => {
  const { page, errors } = await embed(t, "");
  await untilFilled(page);
  for (const [width, height, scene] of [
    [360, 460, "eta=1.1"],
    [700, 300, "controls=none"],
    [700, 900, "data=line-20&views=landscape,fit"],
    [1000, 640, "data=line-20&views=landscape,fit"],
    [700, 860, "views=landscape,loss&compare=eta=0.8"],
  ]) {
    await page.setViewport({ width, height });
    await page.goto(`${library.url}embed.html#${scene}`);
    await ready(page);
    await untilFilled(page);
  }
  assert.deepEqual(errors, []);
});

test("a frame that is far too short scrolls, and keeps a picture worth seeing", async (t) => {
  const { page } = await embed(t, "?controls=all", { width: 640, height: 300 });
  assert.ok((await page.$eval("gradient-descent >>> canvas", (canvas) => canvas.clientHeight)) >= 150);
});

test("the whole frame takes the theme and the language in its address", async (t) => {
  const look = (page) => page.$eval("html", (html) => [html.lang, getComputedStyle(html).backgroundColor]);
  const { page } = await embed(t, "?theme=dark&lang=zh");
  assert.deepEqual([...(await look(page)), await page.title()], ["zh-Hans", "rgb(20, 24, 31)", "梯度下降"]);
  assert.match(await verdict(page), /收敛/);
  await untilPainted(page, "#14181f");
  assert.deepEqual(await faults(page), []);

  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await page.evaluate("location.hash = 'theme=light&lang=en'");
  await untilVerdict(page, /Converged/);
  assert.deepEqual([await look(page), await faults(page)], [["en", "rgb(255, 255, 255)"], []]);
});

test("standalone.html works from disk, with no network", async (t) => {
  const file = new URL("../../dist/standalone.html?eta=0.8", import.meta.url).href;
  const { page, errors, requests } = await open(t, browser, file, { prepare: (page) => page.setOfflineMode(true) });
  await ready(page);
  assert.match(await verdict(page), /21 steps/);
  assert.ok(await page.$("gradient-descent >>> details"));
  await page.click("gradient-descent >>> canvas");
  assert.notEqual(await option(page, "theta"), null);
  await page.waitForFunction("location.href.includes('theta=')");
  assert.deepEqual([errors, requests.filter((url) => url !== file && !url.startsWith("data:"))], [[], []]);
});
