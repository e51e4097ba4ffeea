// The CSV, and the NumPy script run for real.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { need } from "../optional.js";
import { choose, drawerText, HOSTILE_TABLE, inside, setUp } from "./share-tools.js";

const { local, download, visit, close } = await setUp();
after(close);

const SEVERAL =
  "area,rooms,floor,price\n50,2,0.1,110\n80,3,0.1,?\n65,2,0.1,150\n120,5,0.1,260\n95,4,0.1,199\n70,3,0.1,158";
const scenes = [
  { theta: 0.5 },
  { eta: 1.1, "max-steps": 50, lang: "zh" },
  { formula: "J(w, b) = |w - 1| + exp(-b^2) / 2 + sin(w b) + ln(1 + b²)", theta: "2,1", eta: 0.05, "max-steps": 40 },
  { objective: "himmelblau", schedule: "cosine", "max-steps": 20 },
  { objective: "ripples", restarts: 20, schedule: "step", "decay-every": 3 },
  { data: "line-20" },
  { data: "noisy-100" },
  { points: 30, noise: 2, "data-seed": 7, x: "y", y: "x", "max-steps": 50 },
  { data: "noisy-100", batch: 2, seed: 5, eta: 0.1, "max-steps": 300 },
  { data: "flats-60", theta: "100,2", eta: 0.01, "max-steps": 30 },
  { data: SEVERAL, x: "area,rooms,floor", loss: "half-mse", "max-steps": 25 },
  { data: HOSTILE_TABLE.replace("&", "\nraise SystemExit(1) #") },
];

test("the NumPy script ends where the demo does", async (t) => {
  const python = need(t, "Python with NumPy");
  if (!python) return;
  for (const scene of scenes) {
    const { page } = await visit(t, `${local}#${new URLSearchParams(scene)}`);
    const script = await choose(page, "numbers");
    assert.equal(String(await download(page, "py")), script);
    const { theta, loss, refused } = await page.$eval("gradient-descent", ({ result: { theta, loss }, display }) => ({
      theta,
      loss,
      refused: [...display.demo.model.refusals.keys()],
    }));
    assert.deepEqual(refused, []);
    const [, printedLoss, printedTheta] = String(execFileSync(python, ["-"], { input: script })).match(
      /loss (.+)\s+theta (.+)/,
    );
    const printed = [Number(printedLoss), ...JSON.parse(printedTheta)];
    for (const [index, expected] of [loss, ...theta].entries()) {
      assert.ok(
        Math.abs(printed[index] - expected) <= 1e-9 * Math.abs(expected) + 1e-12,
        `${printed} is not ${loss},${theta}:\n${script}`,
      );
    }
    await page.close();
  }
});

test("other optimizers get the CSV, and are told why there is no script", async (t) => {
  const { page } = await visit(t, `${local}?objective=valley&optimizer=adam&max-steps=5000`);
  assert.equal(await choose(page, "numbers"), undefined);
  assert.match(await drawerText(page), /plain descent only/);
  assert.equal(await page.$(inside("[data-download=py]")), null);
  const [heading, ...rows] = String(await download(page, "csv"))
    .trim()
    .split("\r\n");
  const expected = await page.$eval("gradient-descent", ({ result: { history } }) =>
    Array.from(history.loss, (loss, step) => [step, ...history.theta.subarray(2 * step, 2 * step + 2), loss].join()),
  );
  assert.equal(heading, "step,x,y,loss");
  assert.deepEqual(rows, expected);
});

test("pinned runs follow the reader's in the CSV, each under its number", async (t) => {
  const { page } = await visit(
    t,
    `${local}?eta=0.25&max-steps=2&compare=eta=0.5%26theta=1%26optimizer=momentum%26momentum=0.5`,
  );
  await choose(page, "numbers");
  assert.deepEqual(
    String(await download(page, "csv"))
      .trim()
      .split("\r\n"),
    [
      "step,θ,loss,run,optimizer,eta",
      "0,0,5.25,0,gd,0.25",
      "1,1.25,0.5625,0,gd,0.25",
      "2,1.875,-0.609375,0,gd,0.25",
      "0,1,1.25,1,momentum,0.5",
      "1,2.5,-1,1,momentum,0.5",
      "2,3.25,-0.4375,1,momentum,0.5",
    ],
  );
});

test("a header that begins with = does not begin its cell", async (t) => {
  const { page } = await visit(t, `${local}#${new URLSearchParams({ data: HOSTILE_TABLE })}`);
  await choose(page, "numbers");
  const [heading] = String(await download(page, "csv")).split("\r\n");
  assert.equal(heading, '\ufeffstep,θ₀,"θ₁ (=1+1</script><img src=x onerror=""hurt=1"">)",loss');
});
