// Node 20 aborts if it throws away optimised code in the middle of a call to an export that returns one bare object.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const entry = new URL("../../dist/descent.js", import.meta.url);

// The setter runs while the core builds its result. V8's own test functions then force the rare moment.
const script = `
  const { init, Descent } = await import("${entry}");
  await init();
  const descent = new Descent({ eta: 1e-6, tolerance: 0, maxSteps: 1e6 });
  const step = () => descent.step();
  let interruptions;
  Object.defineProperty(Object.prototype, "loss", {
    set() { if (interruptions !== undefined) { interruptions++; %DeoptimizeFunction(step); } },
  });
  %PrepareFunctionForOptimization(step);
  for (let count = 0; count < 2e5; count++) step();
  %OptimizeFunctionOnNextCall(step);
  step();
  interruptions = 0;
  step();
  process.stdout.write(String(interruptions));
`;

test("a hot loop of steps survives losing its optimised code", () => {
  const flags = ["--allow-natives-syntax", "--input-type=module"];
  assert.equal(execFileSync(process.execPath, flags, { input: script, encoding: "utf8" }), "1");
});

test("no export returns one bare object", () => {
  const types = readFileSync(new URL("../../build/wasm/descent.d.ts", import.meta.url), "utf8");
  const exported = types.match(/readonly \w+: \(.*\) => .*/g);
  assert.deepEqual(
    exported.filter((line) => line.endsWith("=> any;")),
    [],
  );
});
