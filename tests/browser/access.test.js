// Readers of either language, with a keyboard, a screen reader or a thumb.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  FAR_DOWN,
  frames,
  option,
  PHONE,
  post,
  SCRIPT,
  startVisits,
  tag,
  untilPainted,
  untilVerdict,
  verdict,
} from "./host.js";

const { visit } = await startVisits();
const PICTURES = "landscape,surface,data,fit,loss,basins,sweep";

/** Every word that a reader can see or hear, outside formulas. */
function wordsOf(page) {
  return page.$eval("gradient-descent", ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(":not(math *, code)")].flatMap((node) => [
      ...[...node.childNodes].filter((child) => child instanceof Text).map((text) => text.data),
      ...["aria-label", "title"].map((name) => node.getAttribute(name) ?? ""),
    ]),
  );
}

test("it follows the nearest lang, and later changes to it, down to the figure's labels", async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      window.labels = new Set();
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        labels.add(text);
        fillText.call(this, text, ...place);
      };
    });
  const demo = tag(`data="line-20" eta="fast" compare="eta=0.001" views="loss,fit,maths,steps,result"`);
  const { page } = await visit(t, post(`<section>${demo}</section>`), { prepare });
  assert.match(await verdict(page), /Converged/);
  assert.ok(await page.evaluate("labels.has('step')"));

  await page.evaluate("labels.clear(), document.documentElement.lang = 'zh-CN'");
  await untilVerdict(page, /收敛/);
  const texts = [...(await wordsOf(page)), ...(await page.evaluate("[...labels]"))];
  assert.deepEqual(texts.join(" ").match(/\b(?!fast)[A-Za-z]{4,}/g), null);
  assert.ok(await page.$("gradient-descent >>> [lang=zh-Hans]"));

  await page.$eval("section", (section) => section.setAttribute("lang", "en-GB"));
  await untilVerdict(page, /Converged/);
  await page.$eval("gradient-descent", (demo) => demo.setAttribute("lang", "zh"));
  await untilVerdict(page, /收敛/);
});

test("the keyboard alone moves the start, sets the rate and steps, and is never trapped", async (t) => {
  const { page } = await visit(t, post(`${tag()}<a href="#next">Next</a>`));
  const tabTo = async (selector) => {
    const hasFocus = (demo, selector) => (demo.shadowRoot.activeElement ?? document.activeElement).matches(selector);
    for (let presses = 0; !(await page.$eval("gradient-descent", hasFocus, selector)); presses++) {
      assert.ok(presses < 12, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(".marker");
  await page.keyboard.press("ArrowLeft");
  assert.ok(Number(await option(page, "theta")) < 0);
  await tabTo(".rate [type=range]");
  await page.keyboard.press("ArrowRight");
  assert.ok(Number(await option(page, "eta")) > 0.1);
  await tabTo(".reset");
  await page.keyboard.press("Enter");
  await tabTo(".forward");
  await page.keyboard.press("Space");
  assert.equal(await option(page, "at-step"), "1");
  await tabTo("#theta");
  await page.keyboard.type("-0.75\n");
  assert.equal(await page.$eval("gradient-descent", (demo) => demo.result.history.theta[0]), -0.75);
  await tabTo("a");
});

test("each figure has a description of its own, which claims no path where there is none", async (t) => {
  const { page } = await visit(t, post(tag(`data="line-20" views="${PICTURES}"`)));
  const descriptions = () =>
    page.$$eval("gradient-descent >>> canvas[role=img]", (all) => all.map((canvas) => canvas.ariaLabel));
  const withRun = await descriptions();
  assert.equal(new Set(withRun).size, 7);
  assert.match(withRun[0], /path.*Converged in 4,035 steps/);
  await page.$eval("gradient-descent", (demo) => demo.setAttribute("at-step", "none") ?? demo.ready);
  assert.doesNotMatch((await descriptions())[0], /path|Converged/);
});

test("the verdict is announced once for a burst of the reader's changes, and for nothing else", async (t) => {
  // The test ends each pause itself, so a slow machine cannot split a burst.
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const waiting = new Map();
      let count = 0;
      window.setTimeout = (callback) => waiting.set(++count, callback) && count;
      window.clearTimeout = (id) => waiting.delete(id);
      window.endPause = () => {
        for (const [id, callback] of waiting) if (waiting.delete(id)) callback();
      };
    });
  const { page } = await visit(t, post(tag('autoplay eta="0.4"')), { prepare });
  const spoken = () => page.$eval("gradient-descent >>> [role=status]", (status) => status.textContent);
  const afterPause = async () => {
    await frames(page);
    assert.equal(await spoken(), "");
    await page.evaluate("endPause()");
    return spoken();
  };
  await page.focus("gradient-descent >>> .marker");
  await page.waitForFunction("document.querySelector('[at-step]')");
  assert.equal(await afterPause(), "");
  await page.waitForFunction("!document.querySelector('[at-step]')");
  assert.equal(await afterPause(), "");

  for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowRight");
  assert.equal(await afterPause(), await verdict(page));

  await page.$eval("gradient-descent", (demo) => demo.setAttribute("eta", "1.1"));
  assert.equal(await afterPause(), "");
});

test("autoplay waits for the reader to scroll there, and gives way to reduced motion", async (t) => {
  const html = post(FAR_DOWN + tag("autoplay"));
  const arrive = async (page) => {
    await frames(page);
    assert.equal(await option(page, "at-step"), null);
    await page.$eval("gradient-descent", (demo) => demo.scrollIntoView());
    await untilPainted(page);
    await frames(page, 8);
  };
  const { page } = await visit(t, html);
  await arrive(page);
  await page.waitForSelector("[at-step]");

  const prepare = (page) => page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  const { page: still } = await visit(t, html, { prepare });
  await arrive(still);
  assert.equal(await option(still, "at-step"), null);
});

test("on a phone, a tap places the start, the marker drags, and a swipe scrolls", async (t) => {
  const { page } = await visit(t, post(`<h1>A post</h1>${tag()}${FAR_DOWN}`, SCRIPT), { viewport: PHONE });
  const box = async (selector) => (await page.$(`gradient-descent >>> ${selector}`)).boundingBox();
  const theta = async () => Number(await option(page, "theta"));
  const slide = async (x, y, right, down) => {
    await page.touchscreen.touchStart(x, y);
    for (let part = 1; part <= 5; part++)
      await page.touchscreen.touchMove(x + (right * part) / 5, y + (down * part) / 5);
    await frames(page);
  };
  const canvas = await box("canvas");
  await page.touchscreen.tap(canvas.x + 0.8 * canvas.width, canvas.y + 100);
  await frames(page);
  const tapped = await theta();
  assert.ok(tapped > 4);

  const marker = await box(".marker");
  assert.ok(marker.width >= 44 && marker.height >= 44);
  await slide(marker.x + 4, marker.y + 22, -60, -30);
  const [held, value] = [await box(".marker"), await box(".marker .value")];
  assert.ok(value.y + value.height <= held.y, "the value is clear of the thumb");
  await page.touchscreen.touchEnd();
  const dragged = await theta();
  assert.ok(dragged < tapped - 1);
  assert.equal(await page.evaluate("scrollY"), 0);

  await slide(canvas.x + 60, canvas.y + 200, 0, -150);
  await page.touchscreen.touchEnd();
  await page.waitForFunction("scrollY > 0");
  assert.equal(await theta(), dragged);
});
