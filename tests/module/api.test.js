// The module's calls in Node, where there is no DOM.
import assert from "node:assert/strict";
import { test } from "node:test";
import { basins, Descent, init, loadTable, run, step, svg } from "../../dist/descent.js";

test("calls wait for init, which may be called twice", async () => {
  assert.throws(() => run(), /init\(\)/);
  await Promise.all([init(), init()]);
  await init();
  assert.equal(run().steps, 45);
});

test("results are plain arrays and numbers, with typed histories", () => {
  assert.deepEqual(step({ theta: [0.5], eta: 0.25 }), { theta: [1.5], loss: 0, gradient: [-2] });
  assert.deepEqual(run({ theta: [0.5], eta: 0.25, maxSteps: 1 }), {
    verdict: "step-limit",
    steps: 1,
    theta: [1.5],
    loss: 0,
    gradient: [-2],
    history: { theta: Float64Array.of(0.5, 1.5), loss: Float64Array.of(3, 0) },
    etaLimit: 1,
  });
  const { exact, rows, skipped } = run({ data: "x,y\n0,1\n1,3\n2,NA\n4,9" });
  assert.deepEqual([exact.map(Math.fround), rows, skipped], [[1, 2], 3, 1]);
  assert.deepEqual(basins({ formula: "x^4 - 2x^2", range: [-1.5, 1.5], grid: [3], eta: 0.05 }), {
    minima: [-1, 1].map((x) => ({ theta: [x], loss: -1, share: 1 / 3 })),
    labels: Int32Array.of(0, -1, 1),
  });
});

test("lists may be typed arrays, numbers keep every bit, and an undefined option is left out", () => {
  const theta = Float64Array.of(0.1 + 0.2, 5e-324);
  assert.deepEqual(run({ formula: "x + y", theta, maxSteps: 0, eta: undefined }).theta, [...theta]);
});

test("histories are the caller's to keep", () => {
  const { history } = run({ data: "line-20" });
  const copy = structuredClone(history);
  // Enough to make the WebAssembly memory grow, which would empty a view into it.
  run({ objective: "valley", tolerance: 0, maxSteps: 1e6 });
  assert.deepEqual(history, copy);
  history.theta.fill(0);
  assert.deepEqual(run({ data: "line-20" }).history, copy);
});

test("a Descent keeps its state, ends as run does, and then stays put", () => {
  const options = { formula: "x^2 + 4y^2", theta: [2, 1], optimizer: "adam" };
  const [whole, descent, other] = [run(options), new Descent(options), new Descent()];
  for (const index of [1, 2, 3]) {
    other.step();
    assert.deepEqual(descent.step().theta, [...whole.history.theta.slice(2 * index, 2 * index + 2)]);
  }
  assert.equal(descent.done, false);
  assert.deepEqual(descent.run(), whole);
  assert.deepEqual([descent.done, descent.step().theta, descent.run()], [true, whole.theta, whole]);
});

test("a loaded table fits as its text does", async () => {
  const text = "a,b,c\n1,7,2\n2,3,9\n4,4,1\n8,1,5";
  const data = await loadTable(text);
  for (const y of ["c", "b", "c"]) assert.deepEqual(run({ data, y }), run({ data: text, y }));
});

test("bad input throws an Error that names the option, and the next call works", () => {
  const bad = {
    eta: [0, Number.NaN, Number.POSITIVE_INFINITY, "fast", [1, 2], [], {}, true, () => 1, Symbol("η")],
    theta: [[], [1, 2], [Number.NaN], [null], [1e200], "here", {}],
    maxSteps: [-1, 2.5, 1e12, 10n ** 30n],
    formula: ["", "x^", "x+y+z", 5, "\ud800", "(".repeat(20_000)],
    data: [
      "",
      "line-21",
      "a,b\n",
      5,
      {},
      [
        [1, 2],
        [3, 4],
      ],
    ],
    range: [[3, 3], [1], [2, 1]],
    optimizer: ["sideways", 1],
    learningRate: [0.1],
  };
  for (const call of [step, run, basins, svg, (options) => new Descent(options)]) {
    for (const [name, values] of Object.entries(bad)) {
      for (const value of values) {
        assert.throws(() => call({ [name]: value }), { name: "DescentError", message: new RegExp(`^${name}: [^{]+$`) });
      }
    }
    for (const options of [5, "eta=1", [0.1]]) assert.throws(() => call(options), /must be an object/);
    assert.equal(run().steps, 45);
  }
});

test("svg draws without a DOM, in either language", () => {
  assert.equal(typeof document, "undefined");
  const options = { theta: [0.5], views: ["landscape", "loss"] };
  assert.match(svg(options), /^<svg xmlns=[\s\S]*Converged in 44 steps[\s\S]*<\/svg>\n$/);
  const chinese = svg({ ...options, lang: "zh" });
  assert.match(chinese, /步数[\s\S]*经过 44 步收敛到/);
  assert.doesNotMatch(chinese, /step|Converged/);
});

test("a caption never breaks a line inside brackets", () => {
  for (let digits = 1; digits <= 12; digits++) {
    const figure = svg({ objective: "valley", optimizer: "momentum", eta: Number(`0.0${"1".repeat(digits)}`) });
    const lines = figure.split(/<[^>]*>/).filter((text) => /[()]/.test(text));
    assert.ok(lines.length > 0);
    for (const line of lines) assert.equal(line.split("(").length, line.split(")").length, line);
  }
});

test("a Descent can be freed, after which it says so", () => {
  for (const free of [(descent) => descent.free(), (descent) => descent[Symbol.dispose]()]) {
    const descent = new Descent({ theta: [0.5] });
    assert.deepEqual(descent.step().theta, [0.9]);
    free(descent);
    free(descent);
    assert.throws(() => descent.step(), /freed/);
  }
});

test("an idle Descent is small, and a freed one takes no memory", () => {
  const growth = (use) => {
    const before = process.memoryUsage().external;
    for (let count = 0; count < 20_000; count++) use(new Descent());
    return process.memoryUsage().external - before;
  };
  assert.ok(growth((descent) => descent.free()) < 1e6);
  const kept = [];
  assert.ok(growth((descent) => kept.push(descent)) < 20_000 * 6_000);
});

test("an option that would be ignored is refused, and the message points to the right one", () => {
  for (const call of [run, step, basins, svg, (options) => new Descent(options)]) {
    assert.throws(() => call({ formula: "x^2", alpha: 0.3 }), /^DescentError: alpha: .*\beta\b/);
    assert.throws(() => call({ formula: "x^2", batch: 1 }), /^DescentError: batch: /);
  }
});

test("a caption has the digits to tell the start from the end, and says what η applies to", () => {
  const caption = (options) => svg(options).replace(/<.*?>|\s/g, "");
  assert.match(caption({ formula: "(x-1000000)^2", theta: [1000002] }), /Fromx=1000002,.*tox=1000000,/);
  assert.match(caption({ data: "flats-60" }), /η=0\.1onthescaledfeatures/);
  assert.match(
    caption({ data: "noisy-100", batch: 2, eta: 0.1, maxSteps: 300, schedule: "cosine" }),
    /offthebestfitby[\d.]+%/,
  );
});
