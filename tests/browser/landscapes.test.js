// The views of other landscapes: the surface, the basins, the sweep, restarts and the race.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAR_DOWN, post, tag } from "./host.js";
import { assertNear, openSite, phone } from "./reader.js";

const visit = await openSite({
  "all.html": post(tag('controls="all" objective="saddle"')),
  "long.html": post(tag('objective="himmelblau"') + FAR_DOWN),
});

/** The direction from grey to a colour, which neither its shade nor a contour line over it changes. A grey has none. */
function hue([red, green, blue]) {
  const tint = [red, green, blue].map((level) => level - (red + green + blue) / 3);
  const strength = Math.hypot(...tint);
  return tint.map((part) => (strength < 14 ? 0 : part / strength));
}
const isSameHue = (a, b) => Math.hypot(...hue(a).map((part, channel) => part - hue(b)[channel])) < 0.25;

test("a drag or an arrow key turns the surface, and leaves the run alone", async (t) => {
  const reader = await visit(t, "?objective=himmelblau&views=surface");
  const [picture, result, [x, y]] = [await reader.picture(), await reader.result(), await reader.centre("canvas")];
  assert.ok(await reader.ink("path", { view: "surface" }));
  await reader.drag([x, y], [x + 200, y + 40]);
  assert.deepEqual(await reader.numbers("camera"), [60, 56]);
  assert.notEqual(await reader.picture(), picture);
  await reader.drag([x + 200, y + 40], [x, y]);
  assert.equal(await reader.picture(), picture);
  await (await reader.find("canvas")).press("ArrowRight");
  assert.deepEqual(await reader.numbers("camera"), [-20, 38]);
  assert.deepEqual(await reader.result(), result);
});

test("a click on the basin map gives the run that the cell's colour promised", async (t) => {
  // At this rate one minimum is unstable, so many starts reach none.
  const reader = await visit(
    t,
    "?objective=himmelblau&eta=0.016&max-steps=200&views=basins&at-step=0&theta=9,9&frame=-5,5",
  );
  await reader.sharpen();
  const cellCentre = (index) => -5 + ((index + 0.5) / 288) * 10;
  const places = Array.from({ length: 24 }, (_, i) => [(i * 61 + 12) % 288, (i * 107 + 20) % 288].map(cellCentre));
  const cells = [];
  for (const place of places) cells.push({ place, colour: await reader.pixel(place, "basins") });
  for (const cell of cells) {
    await reader.clickAt(cell.place, "basins");
    const { verdict, theta, start } = await reader.result();
    assertNear(start, cell.place, 1e-9);
    cell.end = verdict === "converged" ? theta.map(Math.round).join() : "none";
  }
  const ends = new Set(cells.map(({ end }) => end));
  assert.ok(ends.has("none") && ends.size >= 4, [...ends].join(" "));
  for (const a of cells) {
    for (const b of cells) assert.equal(isSameHue(a.colour, b.colour), a.end === b.end, JSON.stringify([a, b]));
  }
});

test("the strip under a curve shows each start's well, and follows the rate by itself", async (t) => {
  const reader = await visit(t, "?objective=two-wells");
  await reader.openPanel("views");
  await reader.click("[name=basins]");
  await reader.click(".leave");
  assert.deepEqual(await reader.texts(".picture.landscape"), []);
  await reader.sharpen();
  const [, [floor, top]] = await reader.spans("basins");
  const inStrip = (theta) => reader.pixel([theta, floor + 0.02 * (top - floor)], "basins");
  // The hilltop lies at 0.127.
  const [farLeft, left, right, farRight] = await Promise.all([-1.6, 0.08, 0.17, 1.6].map(inStrip));
  assert.ok(isSameHue(farLeft, left) && isSameHue(right, farRight) && !isSameHue(left, right));
  await reader.type("eta", "0.8");
  await reader.until(({ shadowRoot, display }) => {
    const [canvas, { area }] = [shadowRoot.querySelector("canvas"), display.demo.pictures.get("basins").frame];
    const [red, , blue] = canvas.getContext("2d").getImageData(area[0] + 20, area[3] - 8, 1, 1).data;
    return red < 110 && Math.abs(red - blue) < 25;
  });
});

test("a click on the sweep sets the rate, and its line passes through that run", async (t) => {
  const reader = await visit(t, "?views=sweep");
  await reader.sharpen();
  assert.ok(await reader.ink("curve", { view: "sweep", near: [-2, Math.log10(423)] }));
  assert.equal(await reader.ink("curve", { view: "sweep", near: [-2, 2] }), 0);
  await reader.clickAt([Math.log10(0.01003), 1], "sweep");
  assert.deepEqual([await reader.text("#eta"), (await reader.result()).steps], ["0.01", 423]);
  assert.ok(await reader.ink("path", { view: "sweep", near: [-2, Math.log10(423)] }));
});

test("restarts list each minimum in its colour on the picture, and the run is the best", async (t) => {
  const reader = await visit(t, "?objective=ripples&at-step=0");
  await reader.openPanel("method");
  await reader.type("restarts", "40");
  await reader.click(".leave");
  const { minima, theta } = await reader.result();
  const ranked = minima.toSorted((a, b) => a.loss - b.loss);
  assertNear(theta, ranked[0].theta, 0.001);
  assert.match(await reader.text(".runs [aria-current=true]"), /^−0\.5067 ★ lowest −0\.9602/);
  const counts = (await reader.texts(".runs tbody td:last-child")).map(Number);
  assert.deepEqual(
    counts,
    ranked.map(({ share }) => Math.round(40 * share)),
  );
  const swatches = await reader.ask(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(".swatch")].map((dot) => getComputedStyle(dot).backgroundColor),
  );
  for (const [index, { theta, loss }] of ranked.entries()) {
    // The faint line of the steps to come may pass over a minimum.
    assertNear(await reader.pixel([theta[0], loss]), swatches[index].match(/\d+/g).map(Number), 40);
  }
});

test("one click races all six optimizers from the same start, in sight, and ranks them", async (t) => {
  const prepare = (page) => page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  const reader = await visit(t, "?objective=valley&theta=-3,1", { prepare });
  await reader.openPanel("method");
  await reader.press("Race the optimizers");
  await reader.until((element) => element.hasAttribute("compare"));
  await reader.click(".leave");
  const names = (await reader.texts(".compared tbody th")).map((name) => name.split(" · ")[0]);
  assert.equal(new Set(names).size, 6);
  const places = await reader.texts(".compared td.words");
  const steps = (await reader.texts(".compared td.words + td")).map(Number);
  assert.deepEqual([places[0], places[5]], ["★ converged first", "converged, #6"]);
  assert.deepEqual(
    steps,
    steps.toSorted((a, b) => a - b),
  );
  for (const run of [1, 2, 3, 4, 5]) assert.ok(await reader.ink(`compare-${run}`));
  await reader.click(".reset");
  assert.deepEqual(await reader.texts(".compared td.vector"), Array(6).fill("(−3, 1)"));
});

test("unless the reader prefers reduced motion, the race plays from the start", async (t) => {
  const reader = await visit(t, "?objective=valley&at-step=9");
  await reader.openPanel("method");
  await reader.ask((element) => {
    window.steps = [];
    element.addEventListener("change", ({ detail }) => detail["at-step"] && steps.push(Number(detail["at-step"])));
  });
  await reader.press("Race the optimizers");
  await reader.page.waitForFunction(() => steps.length > 2);
  assert.deepEqual(await reader.page.evaluate("steps.slice(0, 3)"), [0, 1, 2]);
});

test("another landscape ends the playing, and shows its run finished", async (t) => {
  const reader = await visit(t, "?eta=0.001");
  await reader.click(".play");
  await reader.find(".pause");
  await reader.goTo("formula");
  assert.deepEqual([await reader.texts(".pause"), await reader.option("at-step")], [[], null]);
});

test("a plain wheel scrolls the page; Ctrl zooms about the pointer, and Shift pans", async (t) => {
  const reader = await visit(t, "long.html");
  const { mouse, keyboard } = reader.page;
  const [[low, high]] = await reader.spans();
  const spot = await reader.spot([3, 2]);
  await mouse.move(...spot);
  await keyboard.down("Control");
  await mouse.wheel({ deltaY: -100 });
  await keyboard.up("Control");
  await reader.until((element) => element.hasAttribute("frame"));
  const [[nearLow, nearHigh]] = await reader.spans();
  assert.ok(nearHigh - nearLow < 0.9 * (high - low));
  assertNear(await reader.spot([3, 2]), spot, 1.5);

  await keyboard.down("Shift");
  await reader.drag(spot, [spot[0] - 120, spot[1] + 60]);
  await keyboard.up("Shift");
  assertNear(await reader.spot([3, 2]), [spot[0] - 120, spot[1] + 60], 1.5);
  assert.deepEqual((await reader.result()).start, [0, 0]);

  const frame = await reader.option("frame");
  await mouse.wheel({ deltaY: 100 });
  await reader.until(() => scrollY > 0);
  assert.equal(await reader.option("frame"), frame);
});

test("two fingers zoom the picture, and not the page", async (t) => {
  const reader = await visit(t, "", { viewport: phone(390, 780) });
  const [x, y] = await reader.spot([2.5, 9]);
  const { touchscreen } = reader.page;
  const [left, right] = [await touchscreen.touchStart(x - 40, y), await touchscreen.touchStart(x + 40, y)];
  for (const spread of [60, 80]) {
    await left.move(x - spread, y);
    await right.move(x + spread, y);
  }
  await left.end();
  await right.end();
  assertNear((await reader.spans())[0], [0.75, 4.25], 0.05);
  assert.deepEqual([await reader.option("theta"), await reader.ask(() => visualViewport.scale)], [null, 1]);
});

test("in a post, a view comes into sight when it is chosen, and arrows come and go", async (t) => {
  const reader = await visit(t, "all.html", { viewport: phone(360, 640) });
  await reader.openDrawer("views");
  for (const [name, part] of [
    ["surface", ".surface"],
    ["result", ".result"],
    ["sweep", ".sweep"],
  ]) {
    await reader.click(`[name=${name}]`);
    const [, middle] = await reader.centre(part);
    assert.ok(middle > 0 && middle < 640, name);
  }
  const plain = await reader.picture();
  await reader.click("[name=arrows]");
  assert.notEqual(await reader.picture(), plain);
  await reader.click("[name=arrows]");
  assert.equal(await reader.picture(), plain);
});

test("in a post, the drawers choose another landscape or other data", async (t) => {
  const reader = await visit(t, "all.html");
  await reader.openDrawer("formula");
  await reader.press("Ripples");
  assert.match(await reader.verdict(), /a local minimum/);
  await reader.openDrawer("data");
  await reader.press("20 points");
  assert.ok(await reader.ink("path", { view: "fit" }));
  await reader.click(".undo");
  assert.equal(await reader.option("objective"), "ripples");
});
