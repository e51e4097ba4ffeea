// The demo is a good guest: it works in any page, and leaves the page alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  FAR_DOWN,
  frames,
  option,
  post,
  ready,
  recordChanges,
  SCRIPT,
  startVisits,
  tag,
  untilPainted,
  untilVerdict,
} from "./host.js";

const { browser, visit } = await startVisits();

/** Counts frames asked for, and keeps each wasm instance and each demo that has drawn. */
function spy(page) {
  return page.evaluateOnNewDocument(() => {
    Object.assign(window, { instances: [], drawn: new Set(), framesAsked: 0 });
    const [instantiate, request] = [WebAssembly.instantiate, requestAnimationFrame];
    const { save } = CanvasRenderingContext2D.prototype;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      instances.push(made.instance ?? made);
      return made;
    };
    window.requestAnimationFrame = (callback) => {
      framesAsked++;
      return request(callback);
    };
    CanvasRenderingContext2D.prototype.save = function () {
      if (this.canvas.isConnected) drawn.add(this.canvas.getRootNode().host.id);
      save.call(this);
    };
  });
}

async function assertAtRest(page) {
  await frames(page);
  await page.evaluate("drawn.clear(), framesAsked = 0");
  await frames(page, 10);
  assert.deepEqual(await page.evaluate("[drawn.size, framesAsked]"), [0, 10]);
}

test("twenty demos share one wasm instance, and only those in sight ever draw", async (t) => {
  const demos = Array.from({ length: 20 }, (_, index) => tag(`id="d${index}" ${index > 5 ? "autoplay" : ""}`));
  const { page } = await visit(t, post(demos.join("")), { prepare: spy, waits: false });
  await untilPainted(page, undefined, "#d1");
  await frames(page);
  assert.deepEqual(await page.evaluate("[instances.length, [...drawn].sort()]"), [1, ["d0", "d1"]]);
  await assertAtRest(page);

  // Blogs change a class on the body as the reader scrolls.
  await page.evaluate(() => document.body.classList.add("scrolled"));
  await frames(page);
  assert.equal(await page.evaluate("drawn.size"), 0);

  await page.$eval("#d19", (demo) => demo.scrollIntoView());
  await page.waitForSelector("#d19[at-step]");
  await page.evaluate("scrollTo(0, 0)");
  await assertAtRest(page);
});

test("a thousand adds and removes leave nothing behind", async (t) => {
  const { page, errors } = await visit(t, post(tag()), { prepare: spy });
  const churn = async (count) => {
    await page.evaluate(async (count) => {
      for (let index = 0; index < count; index++) {
        const demo = document.body.appendChild(document.createElement("gradient-descent"));
        // Most leave before their first frame, and some once they have drawn.
        await (index % 25 ? undefined : demo.ready);
        demo.remove();
      }
    }, count);
    await frames(page);
    const session = await page.createCDPSession();
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { Nodes, JSEventListeners } = await page.metrics();
    return { Nodes, JSEventListeners, wasm: await page.evaluate("instances[0].exports.memory.buffer.byteLength") };
  };
  const [before, after] = [await churn(30), await churn(1000)];
  const report = JSON.stringify({ before, after });
  assert.ok(after.Nodes - before.Nodes < 500 && after.JSEventListeners - before.JSEventListeners < 200, report);
  assert.deepEqual([after.wasm, errors], [before.wasm, []]);
});

test("the page's CSS changes nothing inside, and a flex box does not squash it", async (t) => {
  const css = `<style>
    body { margin: 0 }
    .loud { display: flex; flex-direction: column; align-items: center; direction: rtl; text-align: center }
    .loud, .loud * { font: italic 40px/3 serif !important; color: lime !important; letter-spacing: 9px;
      text-transform: uppercase; white-space: pre; --background: red; --text: red; --height: 1px; --limit: 0 }
    canvas, button, input, p, .row { display: none !important }
  </style>`;
  const { page } = await visit(t, post(`${tag()}<div class="loud">${tag()}</div>`, css + SCRIPT), {
    viewport: { width: 700, height: 1400 },
  });
  const [calm, loud] = await page.$$eval("gradient-descent", (demos) =>
    demos.map((demo) =>
      [...demo.shadowRoot.querySelectorAll("*")].map((node) => {
        const { x, width, height } = node.getBoundingClientRect();
        return [x, Math.round(width), Math.round(height), getComputedStyle(node).color].join();
      }),
    ),
  );
  assert.deepEqual(loud, calm);
});

const CANVAS = "gradient-descent >>> canvas";
const bitmapSize = (page) => page.$eval(CANVAS, ({ width, height }) => [width, height]);
const layoutSize = (page) => page.$eval(CANVAS, ({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);

test("it draws once a hidden panel, or a background tab, is shown", async (t) => {
  const { page } = await visit(t, post(`<div hidden>${tag()}</div>`));
  await page.$eval("div", (panel) => panel.removeAttribute("hidden"));
  await untilPainted(page);
  assert.deepEqual(await bitmapSize(page), await layoutSize(page));

  const other = await browser.newPage();
  t.after(() => other.close());
  await page.reload();
  await ready(page);
  await page.$eval("div", (panel) => panel.removeAttribute("hidden"));
  await page.bringToFront();
  await untilPainted(page);
  assert.deepEqual(await bitmapSize(page), await layoutSize(page));
});

test("it survives a move, and a spell outside the document", async (t) => {
  const { page, errors } = await visit(t, post(`${tag('eta="0.8"')}<aside lang="zh"></aside>`));
  await page.$eval("gradient-descent", (demo) => document.querySelector("aside").append(demo));
  await untilVerdict(page, /21 步/);
  await page.$eval("aside", (aside) => aside.setAttribute("lang", "en"));
  await untilVerdict(page, /21 steps/);
  await page.$eval("gradient-descent", async (demo) => {
    demo.remove();
    await new Promise(requestAnimationFrame);
    demo.setAttribute("eta", "1.1");
    document.body.append(demo);
  });
  await untilVerdict(page, /Diverged/);
  await untilPainted(page);
  assert.deepEqual(errors, []);
});

test("it leaves the address, history, storage, scroll and keys to the page", async (t) => {
  const { page } = await visit(t, post(tag('controls="theta,eta,play,formula"') + FAR_DOWN));
  const state = () =>
    page.evaluate(
      "[location.href, history.length, localStorage.length, sessionStorage.length, document.cookie, scrollY]",
    );
  const before = await state();
  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => keys.push(event.key + (event.defaultPrevented ? " taken" : "")));
  });
  await page.keyboard.press("ArrowRight");
  await page.click("gradient-descent >>> canvas");
  await page.keyboard.press("ArrowDown");
  await page.click("gradient-descent >>> .back");
  await page.type("gradient-descent >>> #theta", "1/");
  // The first drops the draft, and the second is the page's.
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Escape");
  await frames(page);
  assert.deepEqual([await state(), await page.evaluate("keys")], [before, ["ArrowRight", "Escape taken", "Escape"]]);

  await page.hover("gradient-descent >>> canvas");
  await page.mouse.wheel({ deltaY: 200 });
  await page.waitForFunction("scrollY > 0");
});

test("change tells of the reader's changes, once each, and not of a script's or of autoplay", async (t) => {
  const { page } = await visit(t, post(tag('autoplay eta="0.4" controls="eta,play,optimizer"')), {
    prepare: recordChanges,
  });
  await page.waitForSelector("[at-step]");
  await page.waitForSelector("gradient-descent:not([at-step])");
  await page.$eval("gradient-descent", (demo) => demo.setAttribute("eta", "0.1"));
  await untilVerdict(page, /45 steps/);
  assert.deepEqual(await page.evaluate("changes"), []);

  await page.click("gradient-descent >>> .back");
  await page.select("gradient-descent >>> #optimizer", "adam");
  await page.focus("gradient-descent >>> .rate [type=range]");
  await page.keyboard.press("ArrowRight");
  const eta = await option(page, "eta");
  assert.deepEqual(await page.evaluate("changes"), [{ "at-step": "44" }, { optimizer: "adam" }, { eta }]);
});

test("custom properties reach the canvas, also when they change later", async (t) => {
  const roles = ["background", "text", "muted", "grid", "curve", "path", "compare-1", "compare-2"];
  const colours = roles.map((_, index) => `#${index + 1}0f${index}a0`);
  const properties = roles.map((role, index) => `--descent-${role}: ${colours[index]}`).join(";");
  const css = `<style>.own { ${properties}; --descent-height: 500px; --descent-font-size: 2em }</style>`;
  const { page } = await visit(t, post(tag('compare="eta=0.8;eta=0.95&theta=5"'), css + SCRIPT), {
    viewport: { width: 900, height: 900, deviceScaleFactor: 2 },
  });
  const measure = () =>
    page.$eval("gradient-descent", ({ display }) => {
      const { canvas, frame } = display.demo.pictures.get("landscape");
      return { height: canvas.clientHeight, labelRoom: frame.area[0] };
    });
  const before = await measure();
  await page.$eval("main", (main) => main.classList.add("own"));
  for (const colour of colours) await untilPainted(page, colour);
  const after = await measure();
  assert.equal(after.height, 500);
  assert.ok(after.labelRoom > 1.5 * before.labelRoom);
});

test("the theme follows its attribute, else the page's colour scheme, else the system", async (t) => {
  const [light, dark] = ["#ffffff", "#14181f"];
  const { page } = await visit(t, post(tag()));
  // The controls must take the same theme as the picture.
  const schemeOnceDrawnIn = async (colour) => {
    await untilPainted(page, colour);
    return page.$eval("gradient-descent >>> .demo", (frame) => getComputedStyle(frame).colorScheme);
  };
  assert.equal(await schemeOnceDrawnIn(light), "light");
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  assert.equal(await schemeOnceDrawnIn(dark), "dark");
  await page.$eval("html", (html) => html.style.setProperty("color-scheme", "light"));
  assert.equal(await schemeOnceDrawnIn(light), "light");
  await page.$eval("gradient-descent", (demo) => demo.setAttribute("theme", "dark"));
  assert.equal(await schemeOnceDrawnIn(dark), "dark");
});
