// Each stated limit, at its edge, just past it and far past it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { basins, init, run, svg } from "../../dist/descent.js";

await init();

const refusalOf = (option) => ({ name: "DescentError", message: new RegExp(`^${option}: .*\\d`) });

const limits = [
  ["maxSteps", 1e6, (maxSteps) => assert.equal(run({ maxSteps, eta: 1 }).steps, maxSteps)],
  ["points", 1e6, (points) => assert.equal(run({ points }).rows, points)],
  ["restarts", 1000, (restarts) => assert.equal(run({ objective: "himmelblau", restarts }).minima.length, 4)],
  ["grid", 2048, (cells) => assert.equal(basins({ grid: [cells] }).labels.length, cells)],
  ["seed", 2 ** 32 - 1, (seed) => assert.equal(run({ seed, restarts: 1 }).verdict, "converged")],
  [
    "compare",
    7,
    (runs) => assert.equal(svg({ compare: Array(runs).fill("eta=0.5") }).match(/Converged/g).length, runs + 1),
  ],
  ["formula", 4000, (length) => assert.equal(run({ formula: "+x^2".padStart(length, "0") }).verdict, "converged")],
];

for (const [option, most, attempt] of limits) {
  test(`${option} goes up to ${most}`, () => {
    attempt(most);
    for (const over of [most + 1, 10 * most]) assert.throws(() => attempt(over), refusalOf(option));
  });
}

test("a formula nests up to 100 deep, in any of the ways that it can", () => {
  for (const [open, close] of [
    ["(", ")"],
    ["sin(", ")"],
    ["-", ""],
    ["1^", ""],
  ]) {
    const nested = (depth) => run({ formula: `x + ${open.repeat(depth)}x${close.repeat(depth)}`, maxSteps: 3 });
    assert.equal(nested(98).history.loss.every(Number.isFinite), true);
    for (const depth of [101, 700]) assert.throws(() => nested(depth), refusalOf("formula"));
  }
});

const wideTable = Array.from({ length: 400 }, (_, row) =>
  Array.from({ length: 101 }, (_, column) => ((1e4 * Math.sin(101 * row + column)) % 1).toFixed(3)).join(","),
).join("\n");
const longFormula = Array.from({ length: 300 }, (_, index) => `sin(${index + 1}x+y)`).join("+");

test("work that would take too long is refused at once, with the most that is allowed", () => {
  const forEver = { objective: "valley", eta: 0.04, maxSteps: 1e6 };
  for (const [option, attempt] of [
    ["grid", () => basins({ ...forEver, grid: [2048, 2048] })],
    ["grid", () => basins({ formula: longFormula, grid: [256, 256] })],
    ["grid", () => basins({ data: wideTable, grid: [256, 256] })],
    ["restarts", () => run({ ...forEver, restarts: 1000 })],
    ["batch", () => run({ points: 1e5, batch: 5e4, maxSteps: 1e6 })],
    ["maxSteps", () => run({ data: wideTable, maxSteps: 1e6 })],
    ["maxSteps", () => run({ formula: longFormula, maxSteps: 1e6 })],
  ]) {
    assert.throws(attempt, refusalOf(option));
  }
});

test("ten times the usual size still works", () => {
  const { labels, minima } = basins({ objective: "himmelblau", grid: [810, 810], maxSteps: 200 });
  assert.deepEqual([labels.length, minima.length], [810 * 810, 4]);
  assert.equal(basins({ objective: "valley", grid: [2048, 2048], maxSteps: 1 }).labels.length, 2048 ** 2);
  assert.equal(run({ data: wideTable }).verdict, "converged");
  assert.equal(run({ formula: longFormula, tolerance: 0 }).steps, 10_000);
  // The figure thins a long history, so its size does not follow the steps.
  assert.ok(svg({ eta: 1e-6, maxSteps: 1e6, views: ["landscape", "loss"] }).length < 500_000);
});
