// The frame, the readout and the tables, as a reader meets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { post, tag } from "./host.js";
import { assertNear, openSite, phone } from "./reader.js";

const visit = await openSite({
  "loss.html": post(tag('views="loss"')),
  "tables.html": post(tag('objective="himmelblau" views="steps,result" compare="optimizer=adam&label=<b>Mine</b>"')),
});

const lossAxis = (reader) => reader.ask(({ display }) => display.demo.shown.report.settings.lossAxis);

test("a far problem is framed, and its frame holds still through a drag", async (t) => {
  const reader = await visit(t, "?formula=(x-2020)^2&theta=2000");
  const spans = await reader.spans();
  assert.ok(spans[0][0] < 2000 && spans[0][1] > 2020 && spans[0][1] - spans[0][0] < 100);
  await reader.drag(await reader.centre(".marker"), await reader.spot([2019, 0]));
  assertNear(await reader.numbers("theta"), 2019, 0.1);
  assertNear((await reader.spans()).flat(), spans.flat(), 0.1);
  await reader.press("Reset view");
  const [[low, high]] = await reader.spans();
  assert.ok(high - low < 10);
});

test("zooming and panning change the frame, and no restart", async (t) => {
  const reader = await visit(t, "?objective=ripples&restarts=5");
  const [result, [[low, high]]] = [await reader.result(), await reader.spans()];
  await reader.openPanel("views");
  await reader.press("Zoom in");
  await reader.press("→");
  const width = (high - low) / 1.5;
  assertNear(await reader.numbers("frame"), [-width / 4, (3 * width) / 4], 0.01);
  await reader.click(".zoom");
  assertNear((await reader.spans())[0][1] - (await reader.spans())[0][0], high - low, 0.01);
  assert.equal(await reader.option("range"), null);
  assert.deepEqual(await reader.result(), result);
});

test("the pointer reads a step, which the other view marks until it leaves", async (t) => {
  const reader = await visit(t, "?eta=0.8");
  const pictures = async () => [await reader.picture(".landscape canvas"), await reader.picture(".loss canvas")];
  const before = await pictures();
  await reader.page.mouse.move(...(await reader.spot([4, 1.25])));
  assert.ok((await pictures()).every((picture, index) => picture !== before[index]));
  await reader.page.mouse.move(2, 2);
  assert.deepEqual(await pictures(), before);
  assert.equal(await reader.option("theta"), null);
});

test("the keyboard walks along the path, and reads any place", async (t) => {
  const reader = await visit(t, "?formula=x^2%2By^2&theta=2,1&eta=0.25");
  const [canvas, spoken] = [await reader.find(".landscape canvas"), () => reader.text(".landscape [aria-live]")];
  await canvas.press("]");
  await canvas.press("]");
  assert.equal(await spoken(), "step 1, x = 1, y = 0.5, J = 1.25");
  await canvas.press("[");
  assert.match(await spoken(), /^step 0, x = 2/);
  for (let press = 0; press < 12; press++) await canvas.press("ArrowLeft");
  const [x, y, loss] = (await spoken())
    .replaceAll("−", "-")
    .match(/-?[\d.]+(e-\d+)?/g)
    .map(Number);
  assert.ok(x < 0);
  assertNear(loss, x * x + y * y, 1e-3);
  assert.equal(await reader.option("theta"), "2,1");
});

test("a tap on a step reads it, and a tap elsewhere moves the start", async (t) => {
  const reader = await visit(t, "?eta=0.8", { viewport: phone(390, 700) });
  const before = await reader.picture();
  await reader.page.touchscreen.tap(...(await reader.spot([4, 1.25])));
  assert.notEqual(await reader.picture(), before);
  assert.equal(await reader.option("theta"), null);
  await reader.page.touchscreen.tap(...(await reader.spot([5, 9])));
  assertNear(await reader.numbers("theta"), 5, 0.05);
});

test("the page starts with the plain loss and can switch, and an embed keeps the logarithm", async (t) => {
  assert.equal(await lossAxis(await visit(t, "loss.html")), "log");
  const reader = await visit(t);
  assert.equal(await lossAxis(reader), "linear");
  await reader.click(".scale input");
  await reader.untilAddressHas({ "loss-axis": "log" });
  assert.equal(await lossAxis(reader), "log");
});

test("numbers are rounded unless all digits are asked for", async (t) => {
  const thirdStep = async (more) => (await visit(t, `?views=steps${more}`)).text(".steps tbody tr:nth-child(4) td");
  assert.equal(await thirdStep(""), "1.22");
  assert.equal(await thirdStep("&digits=2"), "1.2");
  assert.equal(await thirdStep("&digits=all"), "1.2200000000000002");
});

test("on a narrow phone no table cuts a number, every column can be reached, and a label stays text", async (t) => {
  const reader = await visit(t, "tables.html", { viewport: phone(320, 900) });
  const overflowing = ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(".scroll, td")].filter((box) => box.scrollWidth > box.clientWidth + 1).length;
  for (const digits of ["6", "all"]) {
    await reader.ask((element, digits) => element.setAttribute("digits", digits), digits);
    const headings = new Set();
    for (const way of ["last", "first"]) {
      for (let page = 0; page < 5; page++) {
        await reader.click(`.pager button:${way}-of-type`);
        for (const heading of await reader.texts(".steps thead th")) headings.add(heading);
        assert.equal(await reader.ask(overflowing), 0);
      }
    }
    assert.equal(headings.size, 6);
  }
  assert.equal((await reader.texts(".compared tbody th"))[1], "<b>Mine</b>");
});
