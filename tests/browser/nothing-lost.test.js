// Undo, Back, Reload, drafts and pins: whatever a reader does, their work can be had again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { drop, HOUSES, saved } from "./data.js";
import { FAR_DOWN, post, tag } from "./host.js";
import { openSite, phone } from "./reader.js";

const visit = await openSite({
  "long.html": post(tag() + FAR_DOWN),
  "all.html": post(tag('controls="all"')),
});

/** Counts the page's writes to its history, in `window.writes`. */
const COUNTING = {
  prepare: (page) =>
    page.evaluateOnNewDocument(() => {
      window.writes = [];
      for (const name of ["pushState", "replaceState"]) {
        history[name] = (...args) => {
          writes.push({ name, time: performance.now() });
          History.prototype[name].apply(history, args);
        };
      }
    }),
};
const untilWrites = (reader, count) => reader.page.waitForFunction((count) => writes.length >= count, {}, count);

test("a long drag of a point is one entry and one Undo, and a reload keeps the points", async (t) => {
  const reader = await visit(t, "?data=line-20", COUNTING);
  const { mouse } = reader.page;
  await reader.click(".edit");
  await mouse.move(...(await reader.spot([4, 18], "fit")));
  await mouse.down();
  await mouse.move(...(await reader.spot([16, 4], "fit")), { steps: 250 });
  await mouse.up();
  await untilWrites(reader, 1);
  assert.deepEqual(await reader.ask(() => writes.map(({ name }) => name)), ["pushState"]);
  const edited = await reader.option("data");
  await reader.click(".undo");
  assert.equal(await reader.option("data"), "line-20");
  await reader.click(".redo");
  await reader.page.waitForFunction(() => location.hash.includes("table="));
  await reader.reload();
  assert.deepEqual([await reader.option("data"), (await reader.result()).rows], [edited, 21]);
});

test("a flurry of changes stays under Safari's limit, and the address ends at the last", async (t) => {
  const reader = await visit(t, "", COUNTING);
  for (let press = 0; press < 120; press++) await (await reader.find(".marker")).press("ArrowRight");
  await reader.type("eta", "0.3");
  await reader.untilAddressHas({ eta: "0.3" });
  const times = await reader.ask(() => writes.map(({ time }) => time));
  // A burst of 21 and one each 400 ms make 96 in 30 seconds.
  assert.ok(times.length <= 22 + (times.at(-1) - times[0]) / 400, `${times.length} writes`);
});

test("Undo and Redo go through every kind of change, by keys and by buttons", async (t) => {
  const reader = await visit(t);
  const scene = () =>
    reader.ask((element) =>
      element
        .cloneNode()
        .outerHTML.match(/\S+=".*?"/g)
        .sort()
        .join(" "),
    );
  const slide = async () => {
    const [x, y] = await reader.centre(".rate .slider");
    await reader.drag([x, y], [x + 80, y]);
  };
  const holdKey = async () => {
    await (await reader.find(".marker")).focus();
    for (let repeat = 0; repeat < 5; repeat++) await reader.page.keyboard.down("ArrowLeft");
    await reader.page.keyboard.up("ArrowLeft");
  };
  const scenes = [await scene()];
  for (const act of [
    async () => reader.drag(await reader.centre(".marker"), await reader.spot([5, 5])),
    holdKey,
    () => reader.press("Pin"),
    slide,
    () => reader.click(".remedy"),
    () => reader.goTo("formula"),
    () => reader.type("formula", "x^2+2y^2"),
    () => reader.openPanel("method").then(() => reader.choose("optimizer", "adam")),
    () => reader.click("#lessons"),
  ]) {
    await act();
    scenes.push(await scene());
  }
  assert.equal(new Set(scenes).size, scenes.length);
  await reader.ask(({ shadowRoot }) => shadowRoot.activeElement.blur());
  for (const before of scenes.toReversed().slice(1)) {
    await reader.chord("Control", "z");
    assert.equal(await scene(), before);
  }
  await reader.find(".undo[aria-disabled=true]");
  const redos = [
    () => reader.click(".redo"),
    () => reader.chord("Control", "y"),
    () => reader.chord("Control", "Shift", "z"),
  ];
  for (const [index, after] of scenes.slice(1).entries()) {
    await redos[index % 3]();
    assert.equal(await scene(), after);
  }
});

test("a mistyped formula, once mended, has kept the start, the pins and the zoom", async (t) => {
  const reader = await visit(t, "?formula=x^2%2B4y^2&range=-4,4,-2,2");
  await reader.type("theta", "3,1");
  await reader.press("Pin");
  const setUp = await reader.options("theta", "compare", "range");
  for (const formula of ["x^2+5y^^2", "x^2+5(y", "x^2+5y^2"]) {
    await reader.type("formula", formula);
    assert.deepEqual(await reader.options("theta", "compare", "range"), setUp);
    assert.deepEqual((await reader.result()).start, [3, 1]);
  }
  assert.deepEqual(await reader.texts(".refusal"), []);
});

test("the pins that a race replaces are one Undo away, even while it plays", async (t) => {
  const reader = await visit(t, "?objective=valley");
  await reader.press("Pin");
  const pins = await reader.option("compare");
  await reader.openPanel("method");
  await reader.press("Race the optimizers");
  await reader.until((element) => element.getAttribute("at-step") > 0);
  await reader.click(".undo");
  assert.deepEqual(await reader.options("compare", "optimizer", "at-step"), [pins, null, null]);
});

for (const scene of ["theta=0.5", "data=flats-60", "data=noisy-100&batch=5&max-steps=300&optimizer=adam"]) {
  test(`a pin of ${scene} is frozen`, async (t) => {
    const reader = await visit(t, `?${scene}`);
    const runs = () => reader.ask(({ display }) => display.demo.model.report.runs.map(({ colour, ...run }) => run));
    const [own] = await runs();
    await reader.press("Pin");
    await reader.openPanel("stop");
    await reader.choose("stop", "any-gradient");
    await reader.type("tolerance", "0.5");
    await reader.type("max-steps", "3");
    await reader.openPanel("method");
    await reader.choose("optimizer", "rmsprop");
    await reader.choose("schedule", "cosine");
    const [changed, pinned] = await runs();
    assert.deepEqual(pinned, own);
    assert.notDeepEqual(changed, own);
  });
}

test("runs keep their colours when one before them is removed, and a new pin takes the free one", async (t) => {
  const reader = await visit(t, "?compare=theta=4;theta=5;theta=5.5&at-step=0");
  const colours = () =>
    reader.ask(({ shadowRoot }) => [...shadowRoot.querySelectorAll(".swatch")].map(({ style }) => style.background));
  const [own, first, ...others] = await colours();
  await reader.press("✕");
  assert.deepEqual(await colours(), [own, ...others]);
  assert.ok(await reader.ink("compare-2", { near: [5, 5.25], reach: 8 }));
  await reader.press("Pin");
  assert.deepEqual(await colours(), [own, ...others, first]);
});

test("Back, Undo and Reload leave the language and the theme as they were switched", async (t) => {
  const reader = await visit(t, "?lang=en&theme=light");
  const look = async () => [await reader.text("h1"), (await reader.pixel([2.5, 9]))[0]];
  await reader.goTo("line");
  await reader.untilAddressHas({ data: "noisy-100", lang: "en" });
  await reader.click("#lang");
  await reader.click("#theme");
  await reader.travel("back");
  assert.deepEqual(await look(), ["梯度下降", 0x14]);
  for (let presses = 0; presses < 2; presses++) await reader.click(".undo");
  assert.deepEqual(await look(), ["梯度下降", 0x14]);
  await reader.untilAddressHas({ data: null, lang: null, theme: null });
  await reader.reload();
  assert.deepEqual(await look(), ["梯度下降", 0x14]);
  await reader.ask(() => localStorage.clear());
});

test("Back returns from a table too large for any address, and Forward brings that back", async (t) => {
  const reader = await visit(t, "?theta=5&eta=0.3");
  const rows = Array.from({ length: 120_000 }, (_, row) => `${row / 7},${row % 13}`);
  await drop(reader.page, "canvas", await saved(t, "large.csv", `a,b\n${rows.join("\n")}`));
  await reader.page.waitForFunction(() => location.hash.endsWith("too-large-for-a-link"));
  await reader.travel("back");
  assert.deepEqual([await reader.options("theta", "eta"), (await reader.result()).rows], [["5", "0.3"], undefined]);
  await reader.travel("forward");
  assert.deepEqual([(await reader.result()).rows, await reader.texts(".refusal")], [120_000, []]);
});

test("slow typing previews each good draft, and flashes no error", async (t) => {
  const reader = await visit(t, "?objective=two-wells");
  await reader.ask(({ shadowRoot }) => {
    window.flashes = 0;
    const count = () => (flashes += shadowRoot.querySelectorAll(".refusal, [aria-invalid=true]").length);
    new MutationObserver(count).observe(shadowRoot, { subtree: true, childList: true, attributes: true });
  });
  for (const [name, text] of [
    ["eta", "0.05"],
    ["formula", "(x-1)^2"],
  ]) {
    await reader.type(name, "", null);
    await reader.page.keyboard.type(text, { delay: 600 });
    assert.equal(await reader.option(name), text);
  }
  assert.equal(await reader.ask(() => flashes), 0);
  await reader.click(".undo");
  assert.deepEqual(await reader.options("formula", "eta"), [null, "0.05"]);
});

test("a bad draft is explained after a pause, and Escape drops a draft", async (t) => {
  const reader = await visit(t, "?eta=0.3");
  await reader.type("eta", "0.5x", null);
  assert.deepEqual([await reader.option("eta"), await reader.texts(".refusal")], ["0.5", []]);
  await reader.find("#eta-refusal");
  await reader.page.keyboard.press("Escape");
  assert.deepEqual(
    [await reader.text("#eta"), await reader.option("eta"), await reader.texts(".refusal")],
    ["0.3", "0.3", []],
  );
});

test("a scroll that starts on a slider scrolls, while a tap or a sideways drag moves it", async (t) => {
  const reader = await visit(t, "long.html", { viewport: phone(390, 700) });
  for (const row of [".rate", ".time"]) {
    await reader.ask(() => scrollTo(0, 0));
    const [x, y] = await reader.centre(`${row} .slider`);
    await reader.swipe([x - 40, y], [x - 35, y - 150]);
    await reader.until(() => scrollY > 50);
    assert.deepEqual(await reader.options("eta", "at-step"), [null, null]);
    // A touch during the fling would only stop it.
    await sleep(1_000);
  }
  await reader.ask(() => scrollTo(0, 0));
  const [x, y] = await reader.centre(".rate .slider");
  await reader.page.touchscreen.tap(x - 40, y);
  const [tapped] = await reader.numbers("eta");
  await reader.swipe([x - 40, y], [x + 60, y + 5]);
  assert.ok(tapped < 0.1 && (await reader.numbers("eta"))[0] > 10 * tapped);
});

test("an embed's panels load once the network is back", async (t) => {
  const { page } = await visit(t, "long.html", { expectsErrors: true });
  await page.setOfflineMode(true);
  await page.$eval("gradient-descent", (element) => element.setAttribute("controls", "stop"));
  await page.waitForSelector("gradient-descent >>> .refusal button", { visible: true });
  await page.setOfflineMode(false);
  await page.waitForSelector("gradient-descent >>> #tolerance", { visible: true });
  assert.equal(await page.$("gradient-descent >>> .refusal"), null);
});

test("the full page needs no network once it has loaded", async (t) => {
  const reader = await visit(t, "?data=line-20");
  await reader.page.setOfflineMode(true);
  for (const [panel, part] of Object.entries({ data: "#cells", method: ".race", share: ".share[aria-busy=false]" })) {
    await reader.openPanel(panel);
    await reader.find(part);
  }
});

test("opening and closing panels, drawers and views many times keeps no canvas", async (t) => {
  for (const [address, toggles] of [
    ["?objective=valley", ["[data-opens=views]", "[name=surface]", "[name=surface]", ".leave"]],
    ["all.html", ["[data-panel=stop] summary", "[data-panel=stop] summary"]],
  ]) {
    const reader = await visit(t, address);
    const canvasesAfter = async (rounds) => {
      for (let round = 0; round < rounds; round++) for (const toggle of toggles) await reader.click(toggle);
      await reader.settle();
      const prototype = await reader.page.evaluateHandle(() => HTMLCanvasElement.prototype);
      const all = await reader.page.queryObjects(prototype);
      const count = await all.evaluate(({ length }) => length);
      await all.dispose();
      return count;
    };
    const before = await canvasesAfter(1);
    assert.ok((await canvasesAfter(10)) <= before, address);
  }
});

async function dropHouses(t, reader) {
  await drop(reader.page, "canvas", await saved(t, "houses.csv", HOUSES));
  await reader.page.waitForFunction(() => location.hash.includes("table="));
}

for (const backs of [2, 3]) {
  test(`going Back ${backs} times, past a way's earlier scene, leaves it its table`, async (t) => {
    const reader = await visit(t);
    await reader.goTo("data");
    await reader.untilAddressHas({ data: "flats-60" });
    await dropHouses(t, reader);
    await reader.goTo("parabola");
    await reader.page.waitForFunction(() => location.hash === "");
    for (let back = 0; back < backs; back++) await reader.travel("back");
    await reader.goTo("data");
    assert.equal(await reader.option("data"), HOUSES);
  });
}

test("a table outlasts Back and then Reload", async (t) => {
  const reader = await visit(t, "?theta=5");
  await dropHouses(t, reader);
  await reader.travel("back");
  await reader.reload();
  assert.equal(await reader.option("theta"), "5");
  await reader.goTo("data");
  assert.equal(await reader.option("data"), HOUSES);
});

test("a draft outlasts a reload once the typing has paused", async (t) => {
  const reader = await visit(t, "?objective=himmelblau");
  await reader.type("formula", "x^4+y^2", null);
  await reader.untilAddressHas({ formula: "x^4+y^2" });
  await reader.reload();
  assert.equal(await reader.text("#formula"), "x^4+y^2");
});

test("a bad formula keeps its last good picture through a reload", async (t) => {
  const reader = await visit(t, "?formula=x^2%2By^4&theta=1,2");
  const result = await reader.result();
  await reader.type("formula", "x^2+");
  await reader.untilAddressHas({ formula: "x^2+" });
  await reader.reload();
  assert.deepEqual(await reader.result(), result);
  assert.deepEqual([(await reader.texts(".refusal")).length, await reader.text("#presets :checked")], [1, "Examples"]);
});

test("Ctrl+Z undoes the typing in a field, and then goes on to the scene", async (t) => {
  const reader = await visit(t);
  await reader.drag(await reader.centre(".marker"), await reader.spot([5, 5]));
  const dragged = await reader.option("theta");
  await reader.type("eta", "0.5", null);
  await reader.chord("Control", "z");
  assert.equal(await reader.option("theta"), dragged);
  for (let presses = 0; presses < 4; presses++) await reader.chord("Control", "z");
  assert.deepEqual([await reader.options("theta", "eta"), await reader.text("#eta")], [[null, null], "0.1"]);
});
