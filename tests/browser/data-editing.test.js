import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, HOUSES, inside, result, until } from "./data.js";
import { FAR_DOWN, faults, option, PHONE, post, ready, startVisits, tag } from "./host.js";

const { visit } = await startVisits();
const THREE = "size,cost\n0,0\n5,5\n10,10";
const scatter = (attributes) => post(tag(`controls="data" views="fit" ${attributes}`) + FAR_DOWN);

async function press(page, selector) {
  await (await until(page, selector)).click();
  await ready(page);
}

/** Where a place in the data lies in the window, as it is framed now. */
function onScreen(page, x, y) {
  const locate = (demo, x, y) => {
    const { canvas, frame } = demo.display.demo.pictures.get("fit");
    const [box, [left, top, right, bottom]] = [canvas.getBoundingClientRect(), frame.area];
    const [across, up] = frame.spans.map(([low, high], axis) => ([x, y][axis] - low) / (high - low));
    return [box.x + left + across * (right - left), box.y + bottom - up * (bottom - top)];
  };
  return page.$eval("gradient-descent", locate, x, y);
}

async function points(page) {
  await ready(page);
  return (await option(page, "data"))
    .split("\n")
    .slice(1)
    .map((row) => row.split(",").map(Number));
}

test("a mouse adds, moves and removes points in a frame that stands still, and each is undone", async (t) => {
  const { page, errors } = await visit(t, scatter(`data="${THREE}"`));
  await press(page, ".edit");
  assert.deepEqual(await faults(page), []);
  await page.mouse.click(...(await onScreen(page, 2, 8)));
  assertNear((await points(page))[3], [2, 8], 0.05);

  const origin = await onScreen(page, 0, 0);
  await page.mouse.move(...(await onScreen(page, 10, 10)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, 11, -1)), { steps: 4 });
  assertNear((await points(page))[2], [11, -1], 0.05);
  assert.deepEqual(await onScreen(page, 0, 0), origin);
  await page.mouse.up();

  await page.mouse.click(...(await onScreen(page, 5, 5)));
  await press(page, ".remove-point");
  assertNear((await points(page)).flat(), [0, 0, 11, -1, 2, 8], 0.05);

  for (let edit = 0; edit < 3; edit++) await press(page, ".undo-edit");
  assert.deepEqual([await option(page, "data"), await option(page, "x")], [THREE, null]);
  assert.deepEqual(errors, []);
});

test("the keyboard does the same, and cannot remove the last two points", async (t) => {
  const { page } = await visit(t, scatter(`data="${THREE}"`));
  const { keyboard } = page;
  const chord = async (modifier, key) => {
    await keyboard.down(modifier);
    await keyboard.press(key);
    await keyboard.up(modifier);
  };
  await press(page, ".edit");
  await page.focus(inside(".editing"));
  await keyboard.press("ArrowRight");
  await chord("Shift", "ArrowUp");
  assert.deepEqual((await points(page))[1], [5, 5.28]);
  await keyboard.press("Enter");
  assert.equal((await points(page)).length, 4);
  await chord("Control", "z");
  assert.equal((await points(page)).length, 3);

  await keyboard.press("Delete");
  await keyboard.press("Delete");
  await until(page, ".refusal", /not made.*at least two/);
  assert.deepEqual((await points(page)).flat(), [0, 0, 10, 10]);
});

test("a finger scrolls until editing is on, and then carries a point", async (t) => {
  const { page } = await visit(t, scatter(`data="${THREE}"`), { viewport: PHONE });
  const swipeUp = async () => {
    const [[x, from], [, to]] = [await onScreen(page, 5, 5), await onScreen(page, 5, 10)];
    await page.touchscreen.touchStart(x, from);
    for (const share of [0.4, 0.7, 1]) await page.touchscreen.touchMove(x, from + share * (to - from));
    await page.touchscreen.touchEnd();
  };
  await press(page, ".edit");
  await swipeUp();
  assertNear((await points(page))[1], [5, 10], 0.05);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await press(page, ".undo-edit");
  await press(page, ".edit");
  await swipeUp();
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await option(page, "data"), THREE);
});

test("an edited sample becomes a table with the sample's settings", async (t) => {
  const { page } = await visit(t, scatter('data="noisy-100" points="30"'));
  const before = await result(page);
  await press(page, ".edit");
  await press(page, ".remove-point");
  assert.equal((await result(page)).rows, 29);
  assert.deepEqual([await option(page, "scale"), await option(page, "eta")], ["none", "0.01"]);
  await press(page, ".undo-edit");
  assert.equal(await option(page, "data"), "noisy-100");
  assert.deepEqual(await result(page), before);
});

test("what an edit would leave out of a table is said first, and undo brings it back", async (t) => {
  const { page } = await visit(t, scatter('src="houses.csv" x="area"'), { pages: { "houses.csv": HOUSES } });
  await press(page, ".edit");
  await until(page, ".losses", /other columns \(2\), the skipped rows \(1\)/);
  await press(page, ".remove-point");
  assert.equal((await result(page)).rows, 4);
  await until(page, ".first-rows", /area.*price/);
  await press(page, ".undo-edit");
  await until(page, ".first-rows", /town.*area.*rooms.*price/);
  assert.equal((await result(page)).rows, 5);
});
