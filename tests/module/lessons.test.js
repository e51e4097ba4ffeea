// Each lesson's task can be done, only by doing it, and its answer is held to real runs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { initSync, LiveScene, Options, parseLink } from "../../build/wasm/descent.js";

const contents = `
  export { lessons } from "./www/lessons/lessons.ts";
  export { reportOf } from "./www/module/report.ts";
  export { lessons as en } from "./www/words/en/lessons.ts";
  export { lessons as zh } from "./www/words/zh/lessons.ts";`;
const { outputFiles } = await build({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  format: "esm",
  write: false,
});
const { lessons, reportOf, en, zh } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
initSync({ module: readFileSync("dist/descent.wasm") });

/** Reads from the scene that the links make, each laid over the last. */
function withScene(links, read) {
  const options = new Options();
  for (const [name, text] of new Map(links.flatMap((link) => parseLink(link)))) options.set(name, text);
  const scene = LiveScene.of(options);
  try {
    return read(scene);
  } finally {
    scene.free();
    options.free();
  }
}

/** What the fix button changes, as a link. */
function fixOf(scene) {
  const job = scene.findFix();
  while (job.advance());
  const { changes } = job.result;
  job.free();
  return changes.map((change) => change.join("=")).join("&");
}

const numbersIn = (text) => [...new Set(text.match(/\d+(?:[.,]\d+)*%?/g))].sort();
const assertNear = (actual, expected, margin = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not within ${margin} of ${expected}`);

/**
 * For each lesson: the changes that do its task, near misses, whether the fix button does it, the numbers that its task
 * and answer quote, and what bears them out. `run` gives the result of the lesson's scene with a change.
 */
const cases = {
  first: {
    ways: ["theta=2.83", "theta=5.91&eta=0.7"],
    misses: ["theta=2.1", "theta=2.5", "theta=5&eta=1.1", "theta=5&optimizer=momentum", "theta=5&max-steps=0"],
    numbers: [],
    check(run) {
      assert.ok(run("theta=5").history.theta[1] < 5);
      assertNear(run("theta=5").theta[0], run("").theta[0], 0.001);
    },
  },
  crawl: {
    ways: ["eta=0.047", "eta=0.9", "eta=0.3&theta=4.12"],
    misses: ["eta=0.04", "theta=2.5", "theta=2.501", "max-steps=50", "tolerance=1", "eta=0.3&optimizer=nesterov"],
    numbers: ["100"],
    check(run) {
      assert.ok(run("eta=0.05").steps < 100 && run("eta=0.04").steps >= 100);
      for (const eta of [0.001, 0.01, 0.05])
        assertNear(run(`eta=${2 * eta}`).steps / run(`eta=${eta}`).steps, 0.5, 0.05);
    },
  },
  zigzag: {
    ways: ["eta=1/2&theta=5.37", "eta=0.5&stop=gradient"],
    misses: ["eta=0.4", "eta=0.51", "theta=2.5", "eta=0.5&optimizer=adam", "eta=0.5&max-steps=0"],
    numbers: ["0.5"],
    check(run) {
      for (const start of [-0.73, 0, 5.37]) {
        const { history, steps, theta } = run(`eta=0.5&theta=${start}`);
        assertNear(history.theta[1], 2.5);
        assertNear(theta[0], 2.5);
        assert.ok(steps <= 2);
      }
    },
  },
  bounce: {
    ways: ["theta=2.41", "theta=4.2", "theta=2.5"],
    misses: ["eta=0.9", "theta=1&eta=0.9", "theta=1&schedule=cosine", "theta=1&optimizer=momentum"],
    numbers: ["1"],
    check(run) {
      for (const start of [1.5, 2.49, 4.2]) {
        const { history, verdict } = run(`eta=1&theta=${start}`);
        assertNear(history.theta[1], 5 - start);
        assert.equal(verdict, "oscillating");
      }
      assert.deepEqual(run("eta=1&theta=2.5").theta, [2.5]);
    },
  },
  diverge: {
    ways: ["eta=0.6", "eta=0.99", "eta=0.9&theta=4.4&max-steps=500"],
    misses: ["eta=1", "eta=0.5", "eta=0.2", "eta=0.7&theta=2.5", "eta=0.7&optimizer=momentum"],
    numbers: ["0.5", "1", "2"],
    check(run) {
      for (const eta of [0.49, 0.51, 0.99, 1.01]) {
        const factor = (run(`eta=${eta}`).history.theta[1] - 2.5) / -2.5;
        assertNear(factor, 1 - 2 * eta);
        assert.equal(factor < 0 && factor > -1, eta > 0.5 && eta < 1);
      }
    },
  },
  "three-rates": {
    ways: ["eta=1/5", "eta=0.2&theta=4.71"],
    misses: ["eta=0.15", "eta=0.25", "eta=0.8", "eta=0.2&optimizer=momentum", "eta=0.2&schedule=cosine"],
    numbers: ["0.2", "0.8", "60%"],
    check(run) {
      const [short, long] = [run("eta=0.2"), run("eta=0.8")];
      assertNear(short.history.theta[1], 2.5 - 0.6 * 2.5);
      assertNear(long.history.theta[1], 2.5 + 0.6 * 2.5);
      assert.equal(short.steps, long.steps);
      for (const [step, loss] of short.history.loss.entries()) assertNear(loss, long.history.loss[step]);
    },
  },
  "fit-100": {
    ways: ["theta=0.3,-0.12", "theta=11.4,-4.7&eta=0.2", "theta=6,-2&optimizer=momentum"],
    misses: ["theta=8,0.5", "theta=-2,3", "theta=8,-1&eta=0.5", "theta=8,-1&max-steps=20"],
    numbers: ["3", "4"],
    check(run) {
      const [usual, bad] = [run("").theta, run("theta=8,-1").theta];
      for (const [index, value] of [4, 3].entries()) {
        assertNear(bad[index], usual[index], 0.01);
        assertNear(bad[index], value, 0.05);
      }
    },
  },
  "fit-20": {
    ways: ["eta=0.014", "eta=0.025", "eta=0.02&theta=-3.1,0.4"],
    misses: ["eta=0.013", "eta=3&scale=standard", "eta=0.05&optimizer=momentum", "eta=0.02&batch=2"],
    numbers: ["0.0139"],
    check(run) {
      assertNear(run("").etaLimit, 0.0139, 5e-5);
      assert.deepEqual([run("eta=0.0138").verdict, run("eta=0.0139").verdict], ["converged", "diverged"]);
    },
  },
  "stops-too-soon": {
    ways: ["stop=relative-gradient", "stop=gradient&theta=-7.2,1.1", "stop=loss-change&tolerance=1e-9"],
    misses: ["theta=-10,2", "stop=loss-change", "stop=gradient&max-steps=100", "stop=gradient&eta=0.02"],
    isFixed: true,
    numbers: [],
    check(run) {
      const [level, steep] = run("").gradient;
      assertNear(level, 0);
      assert.ok(Math.abs(steep) > 10);
      for (const slope of run("stop=gradient").gradient) assertNear(slope, 0, 1e-5);
    },
  },
  "local-minimum": {
    ways: ["theta=0.12", "theta=-1.74", "theta=-0.4&eta=0.1"],
    misses: ["theta=0.13", "theta=2&eta=0.1", "theta=-2&eta=0.1", "theta=-0.4&max-steps=3"],
    isFixed: true,
    numbers: ["0.13"],
    check(run) {
      const [left, right] = [run("theta=0.125"), run("theta=0.135")];
      assert.ok(left.theta[0] < 0 && right.theta[0] > 0 && left.loss < right.loss - 0.5);
    },
  },
  restarts: {
    ways: ["theta=1.37", "theta=-4.2", "restarts=0"],
    misses: ["theta=-1.1", "restarts=5", "theta=3&max-steps=2"],
    numbers: [],
    check(run) {
      assert.ok(run("theta=3").loss > run("").loss + 0.3);
      // A few starts can all miss.
      assert.ok([1, 2, 3, 4, 5, 6].some((seed) => run(`restarts=3&seed=${seed}`).loss > run("").loss + 0.3));
    },
  },
  saddle: {
    ways: ["theta=1.93,-0.04", "theta=-1.2,1.9", "theta=2,1e-6"],
    misses: ["theta=1,0", "theta=-2,0", "eta=0.3", "optimizer=momentum", "optimizer=adam", "theta=2,0.01&max-steps=5"],
    isFixed: true,
    numbers: ["0"],
    check(run) {
      const lossAt = (theta) => run(`theta=${theta}&max-steps=0`).loss;
      assert.ok(lossAt("0,0.1") < lossAt("0,0") && lossAt("0,0") < lossAt("0.1,0"));
      assert.equal(run("theta=1,0").verdict, "stationary");
      for (const side of [-1, 1]) assertNear(run(`theta=2,${side / 100}`).theta[1], side * Math.SQRT2, 0.01);
    },
  },
  momentum: {
    ways: ["momentum=0.99", "momentum=0.95&theta=-2.3,-0.7", "momentum=0.9&eta=0.05"],
    misses: [
      "momentum=0.7",
      "momentum=0.9&eta=0.0005",
      "momentum=0.9&eta=0.08",
      "momentum=0.99&theta=0,0",
      "momentum=0.9&max-steps=5",
      "momentum=0.9&optimizer=gd",
    ],
    numbers: ["0.9", "1"],
    check(run) {
      const steps = [0.65, 0.9, 0.95, 0.99].map((momentum) => run(`momentum=${momentum}`).steps);
      for (let index = 1; index < steps.length; index++) assert.ok(steps[index] > steps[index - 1]);
      for (const eta of [0.005, 0.02]) {
        assert.ok(run(`momentum=0.9&eta=${eta}`).history.theta.some((x, index) => index % 2 === 0 && x > 0.5));
      }
    },
  },
  scaling: {
    ways: ["scale=standard", "scale=standard&eta=0.35&theta=120,3.3"],
    misses: ["eta=0.00009", "max-steps=200000", "optimizer=momentum", "scale=standard&optimizer=adam"],
    isFixed: true,
    numbers: [],
    check(run) {
      // Only in a round bowl does one step reach the bottom from anywhere.
      for (const theta of ["0,0", "900,-4"]) assert.equal(run(`scale=standard&eta=0.5&theta=${theta}`).steps, 1);
      const gain = run("scale=standard").etaLimit / run("").etaLimit;
      assert.ok(gain > 2000 && gain < 10_000);
    },
  },
  "mini-batch": {
    ways: ["schedule=cosine", "schedule=step", "batch=10", "batch=50", "eta=0.02", "schedule=cosine&batch=80"],
    misses: ["batch=100", "batch=3", "seed=1", "eta=0.001", "batch=50&eta=0.6", "batch=50&max-steps=2"],
    isFixed: true,
    numbers: [],
    check(run) {
      /** The mean excess of the loss over the last 50 steps. */
      const jolts = (change) =>
        run(change)
          .history.loss.slice(-50)
          .reduce((sum, loss) => sum + loss) /
          50 -
        run("batch=100").loss;
      for (const change of ["batch=50", "schedule=cosine", "eta=0.01&max-steps=3000"]) {
        assert.ok(jolts(change) < jolts("") / 3, change);
      }
      assert.ok(jolts("batch=50&schedule=cosine") < Math.min(jolts("batch=50"), jolts("schedule=cosine")));
    },
  },
};

for (const { id, scene, solution, isSolved } of lessons) {
  const { ways, misses, isFixed, numbers, check } = cases[id];
  const solves = (change) => isSolved(withScene([scene, change], reportOf));

  test(`"${id}" is solved by doing its task, and not otherwise`, () => {
    const fixes = isFixed ? [withScene([scene], fixOf)] : [];
    for (const way of [solution, ...fixes, ...ways]) assert.equal(solves(way), true, way);
    for (const miss of ["", ...misses]) assert.equal(solves(miss), false, miss || "the untouched scene");
  });

  test(`the task and answer of "${id}" are borne out`, () => {
    assert.deepEqual(numbersIn(`${en[id].task} ${en[id].answer}`), numbers);
    check((change) => withScene([scene, change], (live) => live.result()));
  });
}

test("the slider can reach each solution's η", () => {
  for (const { id, scene, solution } of lessons) {
    const { rates, settings } = withScene([scene, solution], reportOf);
    if (new URLSearchParams(solution).has("eta")) assert.ok(rates.includes(settings.eta), id);
  }
});

test("both languages quote the same numbers", () => {
  for (const [id, words] of Object.entries(en)) {
    for (const [part, text] of Object.entries(words)) {
      assert.deepEqual(numbersIn(zh[id][part]), numbersIn(text), `${id}: ${part}`);
    }
  }
});

test("the English fits the card", () => {
  for (const [id, { text, task, answer }] of Object.entries(en)) {
    assert.ok(text.length <= 170 && task.length <= 100 && answer.length <= 170, id);
  }
});
