// The one screen: what stays in sight, the four ways in, the panels, and the line that can be dragged.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drop, HOUSES, paste, saved } from "./data.js";
import { assertNear, openSite, phone } from "./reader.js";

const visit = await openSite();
const STILL = { prepare: (page) => page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]) };

/** Each part lies inside the window, and nothing covers its middle. */
async function assertInSight(reader, parts) {
  const isInSight = ({ shadowRoot }, selector) => {
    const part = shadowRoot.querySelector(selector);
    const { left, top, right, bottom, height } = part.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const isTallEnough = height >= (part.matches(".picture") ? 120 : part.matches(".contents") ? 20 : 24);
    return (
      isInside && isTallEnough && part.contains(shadowRoot.elementFromPoint((left + right) / 2, (top + bottom) / 2))
    );
  };
  for (const part of parts) assert.ok(await reader.ask(isInSight, part), part);
  const scrolls = ({ scrollWidth, scrollHeight }) => scrollWidth > innerWidth || scrollHeight > innerHeight;
  assert.equal(await reader.page.$eval("html", scrolls), false);
}

// The last is a laptop's window at 200% zoom.
for (const viewport of [
  { width: 1366, height: 700 },
  phone(390, 700),
  phone(844, 390),
  phone(320, 568),
  { width: 683, height: 350 },
]) {
  test(`at ${viewport.width}×${viewport.height}, the ways, both pictures, Play and the verdict stay in sight`, async (t) => {
    const reader = await visit(t, "?data=flats-60&scale=none&eta=0.0001&compare=eta=0.00001", { viewport });
    const ways = ["parabola", "line", "formula", "data"].map((way) => `.ways [data-way=${way}]`);
    const parts = [...ways, ".picture.landscape", ".picture.fit", ".play", ".time .slider", ".verdict"];
    await reader.find(".remedy");
    await assertInSight(reader, [...parts, ".remedy", ".rate .slider"]);
    for (const panel of ["data", "method", "stop", "views", "share"]) {
      await reader.openPanel(panel);
      await reader.find(`[data-panel=${panel}]`);
      await assertInSight(reader, parts);
    }
  });
}

test("each way in keeps its own scene, through the lessons and a reload", async (t) => {
  const reader = await visit(t);
  await reader.type("eta", "0.8");
  await reader.goTo("line");
  await reader.click(".edit");
  await reader.click(".remove-point");
  await reader.goTo("formula");
  await reader.type("formula", "x^4+y^2");
  await reader.goTo("data");
  await paste(reader.page, "#cells", HOUSES);
  await reader.until((element) => element.result.rows === 5);
  await reader.click("#lessons");
  await reader.untilAddressHas({ lesson: "first" });
  await reader.reload();

  const expected = { parabola: [21, undefined], line: [undefined, 99], data: [undefined, 5] };
  for (const [way, [steps, rows]] of Object.entries(expected)) {
    await reader.goTo(way);
    const result = await reader.result();
    assert.deepEqual([steps && result.steps, result.rows], [steps, rows], way);
    await reader.find(`[data-way=${way}][aria-current=true]`);
  }
  assert.equal(await reader.option("data"), HOUSES);
  await reader.goTo("formula");
  assert.equal(await reader.text("#formula"), "x^4+y^2");
});

test("a way that was left with a bad formula comes back with its last good picture", async (t) => {
  const reader = await visit(t, "?formula=x^2%2B3y^2&theta=2,1");
  await reader.type("formula", "x^2+3y^^2");
  const picture = await reader.picture();
  await reader.goTo("parabola");
  await reader.goTo("formula");
  assert.deepEqual([await reader.picture(), (await reader.texts(".refusal")).length], [picture, 1]);
});

test("the verdict and its fix stay while the run is paused or scrubbed", async (t) => {
  const reader = await visit(t, "?eta=1.1");
  await reader.find(".remedy");
  const verdict = await reader.verdict();
  await reader.click(".reset");
  assert.equal(await reader.verdict(), verdict);
  await reader.page.mouse.move(...(await reader.centre(".time .slider")));
  await reader.page.mouse.down();
  assert.equal(await reader.verdict(), verdict);
  assert.match(await reader.text(".lead"), /^Step \d{3}/);
});

test("a handle swings the starting line, and the marker on the map follows", async (t) => {
  const reader = await visit(t, "?data=noisy-100&theta=5,0", STILL);
  const { mouse } = reader.page;
  const [[low, high]] = await reader.spans("fit");
  const [left, right] = [0.15, 0.85].map((share) => low + share * (high - low));
  await mouse.move(...(await reader.centre('.handle[data-end="1"]')));
  await mouse.down();
  await mouse.move(...(await reader.spot([right, 7], "fit")), { steps: 3 });
  const { start } = await reader.result();
  assertNear(
    [left, right].map((x) => start[0] + start[1] * x),
    [5, 7],
    0.05,
  );
  assertNear(await reader.centre(".marker"), await reader.spot(start), 1);
  assert.ok(await reader.ink("path", { view: "fit", near: [1, start[0] + start[1]] }), "the bold line is the one held");
  await mouse.up();
  assert.equal(await reader.option("at-step"), null);

  await reader.page.keyboard.press("ArrowUp");
  assert.ok((await reader.result()).start[1] > start[1]);
  for (let presses = 0; presses < 2; presses++) await reader.click(".undo");
  assert.deepEqual(await reader.options("theta", "at-step"), ["5,0", null]);
});

test("the fitted line can be pulled away, and descends again once it is let go", async (t) => {
  const reader = await visit(t, "?data=noisy-100");
  await reader.drag(await reader.spot([1, 7.03], "fit"), await reader.spot([1, 4], "fit"));
  assertNear((await reader.result()).start, [1, 3], 0.06);
  await reader.until((element) => element.getAttribute("at-step") > 0);
});

test("a panel takes the focus, and Escape gives it back", async (t) => {
  for (const viewport of [{ width: 1366, height: 700 }, phone(390, 700)]) {
    const reader = await visit(t, "", { viewport });
    await (await reader.find("[data-opens=method]")).press("Enter");
    assert.ok(await reader.hasFocusIn("[data-panel=method]"));
    await reader.page.keyboard.press("Escape");
    assert.ok(await reader.hasFocusIn("[data-opens=method]"));
    assert.deepEqual(await reader.texts(".sheet"), []);
  }
});

test("the focus stays near a control that goes away", async (t) => {
  const reader = await visit(t, "?eta=1.1&max-steps=10&compare=eta=0.2");
  for (const [control, near] of [
    [".framing button", ".picture"],
    [".framing button", ".picture"],
    [".remedy", ".verdict"],
    [".compared button", ".side"],
  ]) {
    await (await reader.find(control)).press("Enter");
    assert.ok(await reader.hasFocusIn(near), control);
  }
});

for (const [field, control, changes, panel] of [
  ["restarts", ".race", "compare", "method"],
  ["theta", ".compared button", "compare"],
  ["theta", ".rate .slider", "eta"],
]) {
  test(`a bad ${field} moves nothing while ${control} is pressed`, async (t) => {
    const reader = await visit(t, "?objective=valley&compare=eta=0.01", STILL);
    if (panel) await reader.openPanel(panel);
    await reader.type(field, "-2", null);
    const [before, spot] = [await reader.option(changes), await reader.centre(control)];
    await reader.page.mouse.move(...spot);
    await reader.page.mouse.down();
    assert.deepEqual(await reader.centre(control), spot);
    await reader.page.mouse.up();
    await reader.until((element, name, before) => element.getAttribute(name) !== before, changes, before);
    await reader.find(`#${field}-refusal`);
  });
}

test("a race's ranking comes into sight under its button", async (t) => {
  for (const viewport of [{ width: 1366, height: 700 }, phone(390, 700)]) {
    const reader = await visit(t, "?objective=valley", { ...STILL, viewport });
    await reader.openPanel("method");
    await reader.press("Race the optimizers");
    await reader.find(".sheet .compared b");
    await assertInSight(reader, [".compared tbody tr"]);
  }
});

test("on a small phone, a lesson scrolls and leaves the pictures their room", async (t) => {
  const reader = await visit(t, "?lesson=fit-100", { viewport: phone(320, 568) });
  await assertInSight(reader, [".picture.landscape", ".picture.fit", ".contents", "#next", ".panels"]);
  await (await reader.find(".task")).evaluate((task) => task.scrollIntoView());
  await assertInSight(reader, [".task", "#next"]);
  await reader.click("#next");
  await assertInSight(reader, [".contents"]);
});

test("on a phone on its side, each lesson starts at its title", async (t) => {
  const reader = await visit(t, "?lesson=first", { viewport: phone(844, 390) });
  await reader.openPanel("method");
  await reader.click(".leave");
  await assertInSight(reader, [".contents"]);
  await (await reader.find("#next")).evaluate((next) => next.scrollIntoView());
  await reader.click("#next");
  await assertInSight(reader, [".contents"]);
});

test("a lesson offers no fix until the reader has tried something", async (t) => {
  const reader = await visit(t, "?lesson=scaling");
  assert.deepEqual(await reader.texts(".verdict > *"), []);
  await reader.type("eta", "0.00005");
  await reader.find(".remedy");
});

test("in a small window, the editor's plot and buttons are whole, and its label is clear of the plot", async (t) => {
  for (const viewport of [phone(320, 568), { width: 683, height: 350 }]) {
    const reader = await visit(t, "?data=noisy-100", { viewport });
    await reader.click(".edit");
    await assertInSight(reader, [".picture.fit"]);
    const [plot, remove, label] = await Promise.all([".fit", ".remove-point", "output"].map((it) => reader.box(it)));
    const [[left], [bottom]] = await reader.spans("fit");
    assert.ok(remove.left >= plot.left && label.top >= (await reader.spot([left, bottom], "fit"))[1]);
    assert.equal((await reader.box(".undo-edit")).width, 0);
  }
});

test("editing outlasts an Undo, but ends with its scene", async (t) => {
  for (const [address, wayOut] of [
    ["?data=noisy-100", ".ways [data-way=data]"],
    ["?lesson=fit-100", "#next"],
  ]) {
    const reader = await visit(t, address);
    for (const control of [".edit", ".remove-point", ".undo"]) await reader.click(control);
    assert.equal(await reader.text(".edit"), "Done");
    await reader.click(wayOut);
    assert.equal(await reader.text(".edit"), "Edit points");
  }
});

test("Undo out of Your data closes its panel", async (t) => {
  const reader = await visit(t);
  await reader.goTo("data");
  await reader.find("[data-panel=data]");
  await reader.click(".undo");
  await assertInSight(reader, ["#theta", "#eta"]);
});

test("a message away from its field names the field by its label", async (t) => {
  const reader = await visit(t);
  await reader.openPanel("stop");
  await reader.type("max-steps", "x");
  await reader.click(".leave");
  assert.match(await reader.text(".messages"), /^Step cap: “x”/);
});

test("a dropped file's name and preview are in sight", async (t) => {
  for (const [viewport, parts] of [
    [{ width: 1366, height: 700 }, [".about", ".first-rows"]],
    [phone(390, 700), [".about", "#y", ".picture.fit"]],
  ]) {
    const reader = await visit(t, "", { viewport });
    await drop(reader.page, "canvas", await saved(t, "houses.csv", HOUSES));
    await reader.find(".first-rows");
    await assertInSight(reader, parts);
  }
});
