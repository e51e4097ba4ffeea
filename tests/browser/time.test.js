// Stepping, playing and scrubbing, and the numbers that follow the step shown.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, openSite } from "./reader.js";

const visit = await openSite();

/** Puts the frames under the test's control: `playFrames(count)` runs that many, 100 ms apart. */
const withManualFrames = {
  prepare: (page) =>
    page.evaluateOnNewDocument(() => {
      const [waiting, realFrame] = [[], requestAnimationFrame];
      let now = 0;
      window.holdFrames = () => {
        window.requestAnimationFrame = (callback) => waiting.push(callback);
        return new Promise(realFrame);
      };
      window.playFrames = async (count) => {
        for (let frame = 0; frame < count; frame++) {
          now += 100;
          for (const callback of waiting.splice(0)) callback(now);
          await null;
        }
      };
    }),
};

test("the buttons step through a run, and the picture and the arithmetic follow", async (t) => {
  const reader = await visit(t, "?theta=0.5");
  await reader.click(".reset");
  assert.equal(await reader.text(".lead"), "Step 0: at θ = 0.5, the loss is 3 and the slope is −4.");
  assert.equal(await reader.ink("path", { near: [0.9, 1.56] }), 0);
  await reader.click(".forward");
  assert.equal(await reader.text(".working"), "θ ← 0.5 − 0.1 × (−4) = 0.9");
  assert.ok(await reader.ink("path", { near: [0.9, 1.56] }));
  assert.equal(await reader.ink("path", { near: [1.22, 0.6384] }), 0);
  await reader.click(".forward");
  assert.equal(await reader.text(".working"), "θ ← 0.9 − 0.1 × (−3.2) = 1.22");
  await reader.click(".back");
  assert.equal(await reader.text(".count"), "1 / 44");
  assert.equal((await reader.result()).steps, 44);
  await reader.click(".end");
  await reader.click(".forward");
  assert.equal(await reader.text(".count"), "44 / 44");
  await reader.click(".back");
  assert.match(await reader.text(".lead"), /^Step 43:/);
});

test("the scrubber goes to any step", async (t) => {
  const reader = await visit(t, "?data=line-20&views=landscape,fit,loss", { viewport: { width: 1000, height: 1300 } });
  const pictures = () => Promise.all([".landscape", ".fit", ".loss"].map((view) => reader.picture(`${view} canvas`)));
  const atTheEnd = await pictures();
  const { left, right } = await reader.box(".time .slider");
  const [middle, y] = await reader.centre(".time .slider");
  await reader.drag([right - 11, y], [middle, y]);
  assertNear(await reader.numbers("at-step"), 4035 / 2, 10);
  await reader.drag([middle, y], [left - 30, y]);
  assert.match(await reader.text(".lead"), /^Step 0: at θ = \(1, 1\)/);
  assert.ok((await pictures()).every((picture, index) => picture !== atTheEnd[index]));
  await reader.drag([left + 11, y], [right + 30, y]);
  assert.deepEqual(await pictures(), atTheEnd);
});

test("play runs from the start to the end and stops there", async (t) => {
  const reader = await visit(t, "?max-steps=3");
  await reader.ask((element) => {
    window.shown = [];
    element.addEventListener("change", ({ detail }) => window.shown.push(detail["at-step"]));
  });
  await reader.click(".play");
  await reader.until(() => window.shown.includes(null));
  assert.deepEqual(await reader.ask(() => window.shown), ["0", "1", "2", null]);
  assert.deepEqual(await reader.texts(".pause"), []);
});

for (const steps of [5, 10_000]) {
  test(`${steps} steps play in a watchable time, slowly at first, and pause holds them`, async (t) => {
    const reader = await visit(t, `?eta=1&max-steps=${steps}&views=landscape`, withManualFrames);
    const playFor = (seconds) => reader.ask((_, frames) => window.playFrames(frames), 10 * seconds);
    await reader.ask(() => window.holdFrames());
    await reader.click(".play");
    await playFor(1.5);
    const [early] = await reader.numbers("at-step");
    assertNear(early, 5, 3);
    await reader.click(".pause");
    await playFor(1);
    assert.deepEqual(await reader.numbers("at-step"), [early]);
    await reader.click(".play");
    await playFor(10);
    assert.equal(await reader.option("at-step"), null);
  });
}

test("compared runs play together, and a short one waits at its end", async (t) => {
  const reader = await visit(t, "?compare=eta=0.5&at-step=0");
  await reader.click(".forward");
  assert.deepEqual(await reader.texts(".compared tbody tr"), ["η = 0.1 … 1 0.5 3", "η = 0.5 … 1 2.5 −1 ✕"]);
  for (let clicks = 0; clicks < 2; clicks++) await reader.click(".forward");
  assert.deepEqual(await reader.texts(".compared tbody tr"), [
    "η = 0.1 … 3 1.22 0.6384",
    "η = 0.5 converged 2 2.5 −1 ✕",
  ]);
});

test("the arithmetic follows the optimizer", async (t) => {
  const reader = await visit(t, "?theta=0.5&at-step=2");
  await reader.openPanel("method");
  await reader.choose("optimizer", "momentum");
  await reader.type("momentum", "0.5");
  await reader.click(".leave");
  assert.deepEqual(await reader.texts(".working"), ["v ← 0.5 × (−4) + (−3.2) = −5.2", "θ ← 0.9 − 0.1 × (−5.2) = 1.42"]);

  for (const optimizer of ["nesterov", "adagrad", "rmsprop", "adam"]) {
    await reader.openPanel("method");
    await reader.choose("optimizer", optimizer);
    await reader.click(".leave");
    const lines = await reader.texts(".working");
    for (const line of lines) {
      const [, sum, answer] = line.replaceAll("−", "-").match(/← (.*) = (.*)/);
      const script = sum
        .replaceAll("×", "*")
        .replaceAll("²", "**2")
        .replace(/√([\d.]+)/, "√($1)");
      const value = new Function(`return ${script.replace("√", "Math.sqrt")}`)();
      assertNear(value, Number(answer), 1e-4);
    }
    const second = await reader.ask(({ result }) => result.history.theta[2]);
    assertNear(Number(lines.at(-1).split("= ")[1]), second, 1e-5);
  }
});

test("the table of a million steps holds ten rows, and scrolls to any of them", async (t) => {
  const reader = await visit(t, "?eta=1&max-steps=1000000&views=steps");
  const rows = () => reader.texts(".steps tbody tr");
  assert.deepEqual((await rows()).slice(0, 2), ["0 0 5.25 −5", "1 5 5.25 5"]);
  await (await reader.find(".steps .scroll")).hover();
  await reader.page.mouse.wheel({ deltaY: 1e7 });
  await reader.until(({ shadowRoot }) => shadowRoot.querySelector(".steps tbody").textContent.includes("1000000"));
  assert.deepEqual([(await rows()).length, (await rows()).at(-1)], [10, "1000000 0 5.25 −5"]);
  await reader.ask((element) => element.setAttribute("at-step", "654321"));
  assert.equal(await reader.text(".steps [aria-current=true]"), "654321 5 5.25 5");
});
