// The first screen, and trying starts and rates on it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAR_DOWN, post, tag } from "./host.js";
import { assertNear, openSite, phone } from "./reader.js";

const visit = await openSite({
  "long.html": post(tag('controls="all"') + FAR_DOWN),
  "scaled.html": `<!doctype html><script type="module" src="descent.js"></script>
    <div style="width: 600px; transform: translate(70px, 30px) scale(1.5); transform-origin: 0 0">
    <gradient-descent></gradient-descent></div>`,
});
const onCurve = (theta) => [theta, (theta - 2.5) ** 2 - 1];

test("the first screen holds the picture, the marker, the slider and the sentence", async (t) => {
  for (const [viewport, query] of [
    [phone(320, 568), "?eta=1.1"],
    [phone(360, 640), "?lang=zh"],
    [phone(390, 780), ""],
    [{ width: 1024, height: 768 }, ""],
  ]) {
    const reader = await visit(t, query, { viewport });
    for (const part of ["canvas", ".marker", ".rate", ".verdict"]) {
      const { left, top, right, bottom } = await reader.box(part);
      assert.ok(left >= 0 && top >= 0 && right <= viewport.width && bottom <= viewport.height, `${part} ${query}`);
    }
    assert.match(await reader.text(".lead"), /θ.*η/);
    assert.ok((await reader.ask(() => document.documentElement.scrollWidth)) <= viewport.width);
  }
});

test("a typed start gives the textbook's run, and each step is drawn where it belongs", async (t) => {
  const reader = await visit(t);
  assert.ok(await reader.ink("path", { near: onCurve(0.5) }));
  await reader.type("theta", "0.5");
  const { steps, theta } = await reader.result();
  assert.deepEqual([steps, theta], [44, [2.499891109642585]]);
  assert.equal(await reader.verdict(), "Converged in 44 steps to θ = 2.4999, where J = −1.");
  for (const theta of [0.9, 1.22, 1.476]) assert.ok(await reader.ink("path", { near: onCurve(theta) }));
  for (const theta of [0, 4]) {
    assert.equal(await reader.ink("path", { near: onCurve(theta) }), 0);
    assert.ok(await reader.ink("curve", { near: onCurve(theta) }));
  }
});

test("a click places the start, and the run follows a drag before the button is let go", async (t) => {
  const reader = await visit(t);
  await reader.clickAt([5, 10]);
  assertNear((await reader.result()).start, 5, 0.02);
  assert.ok(await reader.ink("path", { near: onCurve(4.5) }));
  assert.equal(await reader.ink("path", { near: onCurve(0.5) }), 0);

  const { mouse } = reader.page;
  await mouse.move(...(await reader.centre(".marker")));
  await mouse.down();
  await mouse.move(...(await reader.spot([1, 3])), { steps: 3 });
  assertNear(Number(await reader.text("#theta")), 1, 0.02);
  assert.ok(await reader.ink("path", { near: onCurve(1.3) }));
  await mouse.move(2, 300);
  assertNear((await reader.result()).start, -1, 0.02);
  await mouse.up();
});

test("a click is not undone by the field that it leaves", async (t) => {
  const reader = await visit(t);
  await reader.type("theta", "4", null);
  await reader.clickAt([1, 8]);
  assertNear((await reader.result()).start, 1, 0.02);
  await reader.click(".undo");
  assert.equal(await reader.option("theta"), "4");
});

test("a finger taps, drags sideways and carries the marker, but scrolls the page upwards", async (t) => {
  const reader = await visit(t, "long.html", { viewport: phone(390, 780) });
  await reader.page.touchscreen.tap(...(await reader.spot([4, 8])));
  assertNear((await reader.result()).start, 4, 0.05);
  await reader.swipe(await reader.spot([1, 9]), await reader.spot([5, 9]));
  assertNear((await reader.result()).start, 5, 0.05);
  await reader.swipe(await reader.centre(".marker"), await reader.spot([3, 10]));
  assertNear((await reader.result()).start, 3, 0.05);
  await reader.swipe(await reader.spot([0, 0]), await reader.spot([0, 8]));
  await reader.until(() => scrollY > 50);
  assertNear((await reader.result()).start, 3, 0.05);
});

test("the start follows the pointer under CSS scaling, on a canvas as fine as the screen", async (t) => {
  const reader = await visit(t, "scaled.html", { viewport: { width: 1100, height: 800, deviceScaleFactor: 2 } });
  const spot = await reader.spot(onCurve(5));
  await reader.page.mouse.click(...spot);
  assertNear((await reader.result()).start, 5, 0.02);
  assertNear(await reader.centre(".marker"), spot, 3);
  assert.ok(await reader.ink("path", { near: onCurve(4.5) }));
  const pixels = () => reader.ask(({ shadowRoot }) => shadowRoot.querySelector("canvas").width);
  const { width } = await reader.box("canvas");
  assertNear(await pixels(), 2 * width, 1);
  await reader.page.setViewport({ width: 1100, height: 800, deviceScaleFactor: 1.25 });
  assertNear(await pixels(), 1.25 * width, 1);
});

test("the slider snaps to round rates, and marks the limit where runs stop converging", async (t) => {
  const reader = await visit(t);
  const { x, y, width, height } = await reader.box(".rate .slider");
  const rates = [];
  for (const share of [0.13, 0.37, 0.61, 0.99]) {
    await reader.page.mouse.click(x + share * width, y + height / 2);
    rates.push(Number(await reader.text("#eta")));
  }
  assert.ok(rates.every((rate, i) => rate === Number(rate.toPrecision(2)) && rate > 3 * (rates[i - 1] ?? 0)));
  assert.equal(await reader.text(".limit"), "limit 1");
  await reader.page.mouse.click((await reader.box(".limit")).right, y + height / 2);
  assert.deepEqual([await reader.option("eta"), (await reader.result()).verdict], ["1", "oscillating"]);
  await reader.page.keyboard.press("ArrowLeft");
  assert.deepEqual([await reader.option("eta"), (await reader.result()).verdict], ["0.9", "converged"]);
  await reader.type("eta", "0.123456");
  assert.match(await reader.text(".working"), / − 0\.123456 × /);
});

test("the layout holds still while the verdict changes", async (t) => {
  for (const viewport of [
    phone(320, 568),
    phone(360, 640),
    { width: 600, height: 800 },
    { width: 1920, height: 1080 },
  ]) {
    const reader = await visit(t, "?data=flats-60&scale=none", { viewport });
    const tops = new Set();
    for (const eta of ["1e-12", "0.0001", "0.1", "1e300"]) {
      await reader.ask((element, eta) => element.setAttribute("eta", eta), eta);
      tops.add(Math.round((await reader.box("canvas")).height));
    }
    assert.equal(tops.size, 1, `at ${viewport.width} px: ${[...tops]}`);
  }
});

test("Random picks another start in the frame each time", async (t) => {
  const reader = await visit(t, "?objective=himmelblau");
  const starts = new Set();
  for (let clicks = 0; clicks < 3; clicks++) {
    await reader.press("Random");
    const { start } = await reader.result();
    assertNear(start, [0, 0], 5.01);
    assert.ok(await reader.ink("path", { near: start, reach: 14 }));
    starts.add(start.join());
  }
  assert.equal(starts.size, 3);
});

test("a run that leaves the frame can be brought into it", async (t) => {
  const reader = await visit(t, "?eta=1.1&max-steps=10");
  await reader.press("Show the whole run");
  const { theta, loss } = await reader.result();
  assertNear(theta, -12.979, 0.001);
  assert.ok(await reader.ink("path", { near: [theta[0], loss] }));
  await reader.press("Reset view");
  assert.deepEqual((await reader.spans())[0], [-1, 6]);
});

test("a drawer that is opened at the foot of the screen scrolls into view", async (t) => {
  const reader = await visit(t, "long.html", { viewport: phone(390, 780) });
  await (await reader.find("[data-panel=stop] summary")).evaluate((title) => title.scrollIntoView({ block: "end" }));
  await reader.page.touchscreen.tap(...(await reader.centre("[data-panel=stop] summary")));
  await reader.find("#stop");
  const { bottom } = await reader.box("#stop");
  assert.ok(bottom <= 780, `the first field ends at ${bottom}`);
});
