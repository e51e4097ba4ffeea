// Ten thousand seeded random scenes. None may trap, put NaN in a figure, or claim a minimum that is not there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { basins, init, run, svg } from "../../dist/descent.js";
import { randomScene } from "./random-scenes.js";

await init();

/** The scene's verdict, or "refused". */
function strain({ options, figure, isAtAMinimum }) {
  let result;
  try {
    result = run(options);
  } catch (error) {
    assert.equal(error.name, "DescentError");
    return "refused";
  }
  const { verdict, theta, gradient, history } = result;
  for (const numbers of [theta, gradient, history.theta, history.loss]) assert.ok(numbers.every(Number.isFinite));
  if (verdict === "converged") assert.ok(isAtAMinimum(theta), `there is no minimum at ${theta}`);
  // A map takes its runs side by side, which is another way through the core.
  const grid = theta.length === 1 ? [9] : [3, 3];
  const map = basins({ ...options, grid, restarts: undefined, maxSteps: Math.min(options.maxSteps ?? 100, 100) });
  assert.ok(map.labels.every((label) => label < map.minima.length));
  // An embedded bitmap may spell anything.
  const drawing = svg({ ...options, ...figure }).replaceAll(/base64,[^"]*/g, "");
  assert.equal(drawing.match(/NaN|Infinity|\binf\b/)?.[0], undefined);
  return verdict;
}

test("random scenes hold up", (context) => {
  const [counts, faults] = [{}, []];
  for (let seed = 0; seed < 10_000; seed++) {
    const scene = randomScene(seed);
    try {
      const outcome = strain(scene);
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    } catch (error) {
      faults.push(`seed ${seed}: ${error.message} ${JSON.stringify({ ...scene.options, ...scene.figure })}`);
    }
  }
  context.diagnostic(JSON.stringify(counts));
  assert.deepEqual(faults, []);
  // The scenes are worth little unless they reach every verdict, and often converge.
  assert.equal(Object.keys(counts).length, 9);
  assert.ok(counts.converged > 1000 && counts.refused < 2500);
});
