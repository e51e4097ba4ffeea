// descent.css holds the room that the element will take. When this fails, bring its sizes back in step.
import assert from "node:assert/strict";
import { test } from "node:test";
import { post, ready, SCRIPT, startVisits, tag } from "./host.js";

const { visit } = await startVisits();
const SHEET = '<link rel="stylesheet" href="descent.css">';
const USUAL = [
  "",
  'eta="1.1"',
  'controls="none"',
  'controls="eta"',
  'controls="theta"',
  'controls="play, eta"',
  'controls="theta,eta,play,compare"',
  'at-step="none"',
  'at-step="0" controls="play"',
  'compare="eta=0.8"',
  'compare="eta=0.01;eta=0.8" controls="none"',
  'views="landscape,loss"',
  'views="loss" controls="eta"',
  'views="steps" controls="none"',
  'views="result" controls="none"',
  'views="landscape,result"',
  'data="noisy-100" views="data"',
  'data="noisy-100" views="fit"',
  'data="line-20" views="result" controls="none"',
  'data="line-20" views="landscape,fit"',
  'data="line-20" views="landscape,fit,loss"',
  'objective="himmelblau" views="surface" controls="none"',
  'style="--descent-height: 200px"',
];
/** Their text wraps, so the room held for them may be out by a few lines. */
const WORDY = [
  'controls="all"',
  'controls="all" objective="himmelblau"',
  'controls="all" data="noisy-100"',
  'controls="all" views="landscape"',
  'views="landscape,maths"',
  'views="landscape,loss,maths,result"',
  'views="maths" formula="x^2 + 4y^2"',
  'views="fit,maths" data="line-20"',
  'controls="eta,formula"',
  'controls="data" data="line-20"',
  'controls="optimizer,stop"',
  'controls="play,share"',
];
const SCENES = [...USUAL, ...WORDY];

const heights = (page) =>
  page.$$eval("gradient-descent", (demos) => demos.map((demo) => demo.getBoundingClientRect().height));

for (const [width, lang] of [360, 720, 1000].flatMap((width) => ["en", "zh"].map((lang) => [width, lang]))) {
  test(`nothing jumps at ${width} px in ${lang}`, async (t) => {
    const html = post(SCENES.map((attributes) => tag(attributes, "Loading")).join(""), SHEET, lang);
    const { page } = await visit(t, html, { viewport: { width, height: 800 }, waits: false });
    const held = await heights(page);
    await page.addScriptTag({ type: "module", url: "descent.js" });
    await ready(page);
    const jumps = (await heights(page)).flatMap((height, index) =>
      Math.abs(height - held[index]) < (index < USUAL.length ? 0.5 : 70)
        ? []
        : `${SCENES[index]}: held ${held[index]}, took ${height}`,
    );
    assert.deepEqual(jumps, []);
  });
}

test("the room stays held while the wasm and the panels are on their way", async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      window.seen = new Set();
      const look = () => {
        seen.add(document.querySelector("gradient-descent").offsetHeight);
        requestAnimationFrame(look);
      };
      addEventListener("DOMContentLoaded", look);
    });
  const { page } = await visit(t, post(tag('views="landscape,steps"'), SHEET + SCRIPT), { prepare });
  assert.deepEqual(await page.evaluate("[...seen]"), [
    await page.$eval("gradient-descent", (demo) => demo.offsetHeight),
  ]);
});

test("no room is held for a demo that will never come", async (t) => {
  const html = post(tag("", "A picture of it."), SHEET + SCRIPT);
  for (const options of [
    { pages: { "descent.wasm": null } },
    { waits: false, prepare: (page) => page.setJavaScriptEnabled(false) },
  ]) {
    const { page } = await visit(t, html, options);
    assert.ok((await page.$eval("gradient-descent", (demo) => demo.offsetHeight)) < 120);
  }
});
