// Every number and colour in a lesson is held to the run that it shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, openSite, phone } from "./reader.js";

const visit = await openSite();
const spoken = (reader) => reader.text(".told:not([inert])");
const path = (reader, length) => reader.ask(({ result }, length) => [...result.history.theta.slice(0, length)], length);
const stepsOfEach = (reader) => reader.texts(".compared tbody td:nth-child(3)");

/** In order: each lesson's verdict, the figures that its text quotes in both languages, and what bears them out. */
const lessons = {
  first: ["converged", ["0.5", "−4", "0.4"], async (reader) => assertNear(await path(reader, 2), [0.5, 0.9], 0)],
  crawl: [
    "converged",
    ["0.2%", "3,681"],
    async (reader) => {
      assertNear(await path(reader, 2), [0, 0.002 * 2.5], 1e-12);
      assert.equal((await reader.result()).steps, 3681);
    },
  ],
  zigzag: ["converged", ["0.8"], async (reader) => assertNear(await path(reader, 4), [0, 4, 1.6, 3.04], 1e-12)],
  bounce: ["oscillating", ["0", "5"], async (reader) => assert.deepEqual(await path(reader, 4), [0, 5, 0, 5])],
  diverge: [
    "diverged",
    ["1.1", "10"],
    async (reader) => {
      const { steps, theta, loss } = await reader.result();
      assert.equal(steps, 10);
      assert.ok(await reader.ink("path", { near: [theta[0], loss] }));
    },
  ],
  "three-rates": [
    "converged",
    ["423", "45", "21"],
    async (reader) => {
      assert.deepEqual(await stepsOfEach(reader), ["45", "423", "21"]);
      for (const role of ["path", "compare-1", "compare-2"]) assert.ok(await reader.ink(role, { view: "loss" }));
    },
  ],
  "fit-100": [
    "converged",
    ["4 + 3x"],
    async (reader) => {
      const { steps, theta } = await reader.result();
      assertNear([steps, ...theta], [1751, 4.02145786, 3.00706277], 1e-8);
      for (const x of [0.5, 1.5]) assert.ok(await reader.ink("path", { view: "fit", near: [x, 4.02 + 3.01 * x] }));
    },
  ],
  "fit-20": [
    "converged",
    ["4,035", "600"],
    async (reader) => {
      const { steps, theta, etaLimit } = await reader.result();
      assertNear([steps, ...theta], [4035, 0.51583286, 0.96992163], 1e-8);
      assertNear(etaLimit, 0.0139, 5e-5);
      // The two curvatures multiply to the variance of x, which is 33.25 for 1…20.
      assertNear((2 / etaLimit) ** 2 / 33.25, 600, 50);
    },
  ],
  "stops-too-soon": [
    "stalled",
    ["θ₀", "0"],
    async (reader) => {
      const { steps, gradient } = await reader.result();
      assertNear([steps, gradient[0]], [0, 0], 1e-9);
      assert.ok(await reader.ink("path", { view: "fit", near: [15, -10.3 + 2 * 15] }));
    },
  ],
  "local-minimum": [
    "converged",
    [],
    async (reader) => {
      assert.match(await reader.verdict(), /θ = 0\.9305.*a local minimum/);
      await reader.drag(await reader.centre(".marker"), await reader.spot([-0.3, 2], "basins"));
      assert.match(await reader.verdict(), /θ = −1\.057[^:]*$/);
    },
  ],
  restarts: [
    "converged",
    ["20"],
    async (reader) => {
      assert.match(await reader.text(".runs thead"), /20 random starts/);
      assert.match(await reader.verdict(), /θ = −0\.506[^:]*$/);
    },
  ],
  saddle: [
    "stationary",
    ["y = 0"],
    async (reader) => {
      await (await reader.find(".marker")).press("ArrowUp");
      assertNear((await reader.result()).theta, [0, Math.SQRT2], 0.01);
    },
  ],
  momentum: [
    "converged",
    ["123", "48"],
    async (reader) => {
      assert.deepEqual(await stepsOfEach(reader), ["48", "123"]);
      assert.ok(await reader.ink("compare-1", { near: [-4 * (1 - 2 * 0.038), 1 - 50 * 0.038] }));
    },
  ],
  scaling: [
    "step-limit",
    ["150", "10,000"],
    async (reader) => {
      const { steps, theta, exact } = await reader.result();
      assert.ok(steps === 10_000 && theta[0] < exact[0] / 3);
      assertNear((await reader.spans("fit"))[0][1], 155, 10);
    },
  ],
  "mini-batch": [
    "oscillating",
    ["2", "100"],
    async (reader) => assert.deepEqual(await reader.texts(".compared td.words"), ["oscillating", "converged"]),
  ],
};

test("Next leads through every lesson, and each tells the truth", async (t) => {
  const reader = await visit(t);
  await reader.click("#lessons");
  for (const [id, [verdict, figures, check]] of Object.entries(lessons)) {
    await t.test(id, async () => {
      await reader.untilAddressHas({ lesson: id });
      assert.deepEqual([(await reader.result()).verdict, await reader.texts(".refusal")], [verdict, []]);
      assert.ok(await reader.ink("path", { view: id === "local-minimum" ? "basins" : "landscape" }));
      const text = await spoken(reader);
      for (const figure of figures) assert.ok(text.includes(figure), figure);
      await check(reader);
    });
    await reader.click("#next");
  }
  assert.deepEqual([await reader.texts(".lesson"), (await reader.result()).steps], [[], 45]);
});

for (const [lang, viewport] of [
  ["zh", phone(360, 640)],
  ["en", phone(360, 640)],
  ["en", phone(844, 390)],
  ["en", phone(390, 664)],
  ["en", { width: 1024, height: 768 }],
]) {
  test(`each lesson's text, picture and verdict share a screen ${viewport.width} px wide, in ${lang}`, async (t) => {
    const reader = await visit(t, `?lesson=first&lang=${lang}`, { viewport });
    for (const [id, [, figures]] of Object.entries(lessons)) {
      for (const part of [".verdict", ".task", "#next"])
        assert.ok((await reader.box(part)).bottom <= viewport.height, id);
      const text = await spoken(reader);
      assert.equal(/\p{Script=Han}/u.test(text + (await reader.verdict())), lang === "zh");
      for (const figure of figures) assert.ok((await spoken(reader)).includes(figure), `${id}: ${figure}`);
      await reader.click("#next");
    }
  });
}

test("a changed scene puts the lesson's numbers away, until the task is done or Reset is pressed", async (t) => {
  const reader = await visit(t, "?lesson=crawl");
  await reader.click(".back");
  assert.match(await spoken(reader), /3,681/);
  const { top } = await reader.box("#next");
  await reader.clickAt([5, 9]);
  assert.match(await spoken(reader), /^You have changed the scene/);
  await reader.type("eta", "0.2");
  assert.match(await spoken(reader), /^That is it\. A step is η times the slope/);
  assert.equal((await reader.box("#next")).top, top);
  await reader.click("#reset");
  assert.match(await spoken(reader), /3,681/);
  assert.equal((await reader.result()).steps, 3681);
});

test("Show me does each lesson's task", async (t) => {
  const reader = await visit(t, "?lesson=first");
  for (const id of Object.keys(lessons)) {
    await reader.click("#show-me");
    assert.match(await spoken(reader), /^That is it/, id);
    await reader.click("#next");
  }
});

test("a lesson falls silent on another landscape", async (t) => {
  const reader = await visit(t, "?lesson=crawl&objective=ripples");
  assert.match(await spoken(reader), /this lesson does not describe/);
  assert.deepEqual(await reader.texts(".task:not([inert])"), []);
});

test("the menu, Previous and Back move between lessons, and the button leaves them", async (t) => {
  const reader = await visit(t, "?lesson=first");
  await (await reader.find(".lesson select")).select("3");
  await reader.untilAddressHas({ lesson: "bounce", eta: "1" });
  await reader.click("#previous");
  await reader.untilAddressHas({ lesson: "zigzag", eta: "0.8" });
  await reader.page.evaluate(() => history.back());
  await reader.until((element) => element.result.verdict === "oscillating");
  assert.match(await spoken(reader), /from 0 to 5/);
  await reader.click("#lessons");
  await reader.untilAddressHas({ lesson: null, eta: null });
  assert.equal((await reader.result()).steps, 45);
});

test("on a phone, a lesson about the fitted line shows it with the map and the verdict", async (t) => {
  for (const id of ["fit-100", "fit-20", "stops-too-soon", "scaling", "mini-batch"]) {
    const reader = await visit(t, `?lesson=${id}`, { viewport: phone(390, 780) });
    const [fit, verdict] = [await reader.box(".picture.fit"), await reader.box(".verdict")];
    assert.ok(fit.bottom < verdict.top && verdict.bottom <= 780, id);
  }
});
