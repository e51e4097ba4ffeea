// Input at the edge of what numbers and layout allow.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, openSite } from "./reader.js";

const visit = await openSite({
  "narrow.html": `<!doctype html><script type="module" src="descent.js"></script>
    <gradient-descent style="width: 0" controls="all" views="landscape,loss,sweep,steps"></gradient-descent>`,
});
const EVERY_VIEW = "views=landscape,surface,fit,loss,basins,sweep,maths,steps,result";

test("η = 1e300 diverges at once, and no path is drawn", async (t) => {
  const reader = await visit(t);
  await reader.type("eta", "1e300");
  assert.match(await reader.verdict(), /^Diverged at once.*η = 1e300 is too high/);
  assert.equal(await reader.ink("path"), await reader.ink("path", { near: [0, 5.25], reach: 16 }));
});

test("a run from θ = 1e150 enters along the curve, with no line across the frame", async (t) => {
  const reader = await visit(t, "?frame=-1,6");
  await reader.type("theta", "1e150");
  assert.match(await reader.verdict(), /^Converged in 1,588 steps to θ = 2\.5001/);
  assert.ok(await reader.ink("path", { near: [4, 1.25], reach: 8 }));
  for (const near of [
    [0.5, 3],
    [2.5, 6],
    [5.8, 2],
  ])
    assert.equal(await reader.ink("path", { near, reach: 30 }), 0);
  await reader.press("Show the whole run");
  assert.ok(await reader.ink("path", { near: [8e149, 6.4e299] }));
});

test("a step that leaves the frame keeps its true slope", async (t) => {
  // From (0, 5.25) to (15, 155.25), which is a slope of 10.
  const reader = await visit(t, "?eta=3&max-steps=1&at-step=1");
  for (const theta of [0.3, 0.55]) assert.ok(await reader.ink("path", { near: [theta, 5.25 + 10 * theta] }));
  assert.equal(await reader.ink("path", { near: [3, 8.7], reach: 30 }), 0);
});

test("a start at the minimum stays there, with or without a fitted frame", async (t) => {
  for (const range of ["", "&range=fit"]) {
    const reader = await visit(t, `?theta=2.5${range}`);
    assert.match(await reader.verdict(), /^Converged .* θ = 2\.5, where J = −1\.$/);
    assert.ok(await reader.ink("path"));
    assert.equal(await reader.ink("path"), await reader.ink("path", { near: [2.5, -1], reach: 16 }));
  }
});

for (const scene of [
  "eta=1e300&range=fit",
  "eta=1.1&range=fit",
  "eta=5e-324&max-steps=50",
  "theta=2.5&max-steps=0",
  "range=-1e308,1e308&max-steps=50",
  "range=2.5,2.5000000000000004&max-steps=50",
  "formula=0*x&max-steps=50",
  "data=line-20&theta=1e150,-1e150&range=fit&max-steps=50",
  "objective=rosenbrock&eta=1e300&optimizer=adam&range=fit&max-steps=50",
  "points=1&noise=0&max-steps=50",
]) {
  test(`every view copes with ${scene}`, async (t) => {
    const reader = await visit(t, `?${scene}&${EVERY_VIEW}`, { viewport: { width: 700, height: 700 } });
    await reader.click(".back");
    await reader.page.mouse.click(...(await reader.centre("canvas")));
    assert.doesNotMatch(await reader.text(".demo"), /NaN|Infinity|undefined(?! at)/);
    assert.ok(await reader.ink("muted"), "the axes are drawn");
  });
}

test("an element with no width has a result, and draws once it is given room", async (t) => {
  const reader = await visit(t, "narrow.html");
  assert.equal((await reader.result()).steps, 45);
  for (const width of ["1px", "40px", "600px"]) {
    await reader.ask(({ style }, width) => style.setProperty("width", width), width);
  }
  await reader.clickAt([5, 9]);
  assertNear((await reader.result()).start, 5, 0.02);
  assert.ok(await reader.ink("path", { near: [4.5, 3] }));
});
