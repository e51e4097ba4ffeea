// The actions and Undo, on real reports and with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { inlineWasm } from "../../scripts/build/plugins.js";

const contents = `
  export * from "./www/element/scene/actions.ts";
  export * from "./www/element/scene/pins.ts";
  export * from "./www/element/scene/timeline.ts";
  export { Model } from "./www/element/model.ts";
  export { loadTable } from "./www/module/load-table.ts";
  export { init } from "./www/module/core.ts";
  export { wayOf } from "./www/page/ways.ts";`;
const { outputFiles } = await build({
  ...{ stdin: { contents, resolveDir: "." }, bundle: true, format: "esm", write: false },
  ...{ target: "es2022", loader: { ".wasm": "binary" }, plugins: [inlineWasm] },
});
const www = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const { chooseColumns, chooseLoss, editPoints, fitTable, pin, set, showRace, showSpans } = www;
const { Timeline, typeFormula, unpin, wayOf } = www;
await www.init();

const model = new www.Model();
const sceneOf = (link) => ({ options: Object.fromEntries(new URLSearchParams(link)) });

function reportOf(scene) {
  model.update(scene);
  model.work.workFor(Infinity);
  return model.report;
}

/** Each scene is frozen first, so an action that changed one would throw. */
function after(scene, ...actions) {
  const act = (before, action) =>
    action(Object.freeze({ ...before, options: Object.freeze(before.options) }), reportOf(before));
  return actions.reduce(act, typeof scene === "string" ? sceneOf(scene) : scene);
}

test("set writes numbers and lists as text, and removes what is undefined", () => {
  assert.deepEqual(
    after("objective=valley&eta=0.01", set({ theta: [1, -2], eta: undefined })),
    sceneOf("objective=valley&theta=1,-2"),
  );
});

test("another loss resets what was tied to the old one, and keeps the optimizer", () => {
  const { options } = after(
    "theta=5&eta=0.3&compare=eta=0.1&range=0,9&optimizer=adam",
    chooseLoss({ objective: "saddle" }),
  );
  assert.deepEqual(options, { optimizer: "adam", objective: "saddle" });
});

test("a formula keeps the start, the pins and the zoom while it has as many variables, or cannot be read", () => {
  const setUp = { theta: "3,1", eta: "0.01", compare: "eta=0.02", range: "-4,4,-2,2" };
  const scene = { options: { objective: "valley", ...setUp } };
  assert.deepEqual(after(scene, typeFormula("x^2+y^4", 2)).options, { ...setUp, formula: "x^2+y^4" });
  assert.deepEqual(after(scene, typeFormula("x^", undefined)).options, { ...scene.options, formula: "x^" });
  assert.deepEqual(after(scene, typeFormula("x^2", 1)).options, { eta: "0.01", formula: "x^2" });
  assert.deepEqual(after(scene, typeFormula("x^", undefined), typeFormula("x² + 25y²", 2)).options, scene.options);
});

test("a small table goes in the options and a large one beside them, each with its fit and result on show", async () => {
  const text = (rows) => `a,b\n${Array.from({ length: rows }, (_, row) => `${row / 2},${row % 7}`).join("\n")}`;
  const [small, large] = await Promise.all([5, 5_000].map((rows) => www.loadTable(text(rows))));
  const views = "landscape,fit,result";
  assert.deepEqual(after("theta=1", fitTable(small, {}, "s.csv")), {
    options: { data: small.text, views },
    fileName: "s.csv",
  });
  const scene = after("data=line-20", fitTable(large, {}), set({ theta: [1, 1] }), chooseColumns({ x: "b", y: "a" }));
  assert.deepEqual(
    [scene.options, scene.table, reportOf(scene).regression.rows],
    [{ views, x: "b", y: "a" }, large, 5_000],
  );
});

test("an edited sample keeps the sample's settings, and its way in", () => {
  const scene = after("data=line-20", editPoints("x,y\n1,2\n2,3\n4,4"), editPoints("x,y\n1,2\n2,3\n4,5"));
  assert.deepEqual([scene.options.loss, scene.options.theta, wayOf(scene)], ["half-mse", "1,1", "line"]);
});

test("each link belongs to a way in", () => {
  const ways = {
    parabola: ["", "objective=quadratic&eta=1"],
    line: ["data=line-20", "points=30", "objective=regression"],
    formula: ["formula=x^2", "objective=saddle"],
    data: ["data=flats-60", "data=1,2%0A2,4"],
  };
  for (const [way, links] of Object.entries(ways))
    for (const link of links) assert.equal(wayOf(sceneOf(link)), way, link);
});

test("a zoom writes the frame and leaves the range, and an impossible zoom changes nothing", () => {
  const spans = [
    [-2, 7],
    [-1, 20],
  ];
  assert.deepEqual(after("range=0,1", showSpans(spans)), sceneOf("range=0,1&frame=-2,7,-1,20"));
  assert.deepEqual(after("range=0,1", showSpans([[1, 1 + 1e-12]])), sceneOf("range=0,1"));
});

test("a race replaces the pins by the rivals, and keeps the start that restarts had found", () => {
  const scene = after("objective=ripples&restarts=9", pin);
  const entrants = [
    { optimizer: "adam", eta: 0.2 },
    { optimizer: "gd", eta: 0.1 },
  ];
  const { compare, optimizer, theta } = after(scene, showRace(entrants)).options;
  assert.deepEqual(
    [compare, optimizer, theta],
    ["optimizer=gd&eta=0.1", "adam", reportOf(scene).settings.theta.join()],
  );
});

/** A seeded choice from a list. */
function chooser(seed) {
  return (choices) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return choices[seed % choices.length];
  };
}

test("no setting moves a pin or changes its colour, and no two runs share one", () => {
  const choices = {
    eta: [0.001, 0.004, undefined],
    theta: ["1,2", "-3,0.5", undefined],
    optimizer: ["momentum", "adam", "rmsprop", undefined],
    beta1: [0.5, undefined],
    schedule: ["step", "cosine", undefined],
    "decay-every": [3, undefined],
    stop: ["gradient", "loss-change", undefined],
    tolerance: [0.01, undefined],
    "max-steps": [7, 400],
    seed: [1, 2],
  };
  for (const [seed, link] of ["objective=himmelblau&restarts=3", "data=flats-60", "data=noisy-100&batch=4"].entries()) {
    const pick = chooser(seed + 1);
    let [scene, pinned] = [sceneOf(`${link}&max-steps=400`), []];
    for (let turn = 0; turn < 80; turn++) {
      const [name, kind] = [pick(Object.keys(choices)), pick(["set", "set", "set", "pin", "pin", "unpin"])];
      if (kind === "set") scene = after(scene, set({ [name]: pick(choices[name]) }));
      if (kind === "pin") {
        const [own] = reportOf(scene).runs;
        scene = after(scene, pin);
        if (pinned.length < 7) pinned = [...pinned, { ...own, colour: reportOf(scene).runs.at(-1).colour }];
      }
      if (kind === "unpin" && pinned.length > 0) {
        const index = pick([...pinned.keys()]);
        [scene, pinned] = [after(scene, unpin(index + 1)), pinned.toSpliced(index, 1)];
      }
      const { runs } = reportOf(scene);
      assert.deepEqual(runs.slice(1), pinned, JSON.stringify(scene));
      assert.equal(new Set(runs.map(({ colour }) => colour)).size, runs.length);
    }
  }
});

function timelineThrough(...scenes) {
  const timeline = new Timeline();
  for (const scene of scenes) {
    timeline.draft(scene);
    timeline.settle();
  }
  return timeline;
}

function undoAll(timeline) {
  const seen = [];
  for (; timeline.canUndo; seen.push(timeline.scene)) timeline.undo();
  return seen;
}

test("many drafts are one step, and one that ends where it began is none", () => {
  const timeline = timelineThrough(sceneOf("eta=1"));
  for (const link of ["eta=2", "eta=3", "eta=4"]) timeline.draft(sceneOf(link));
  timeline.settle();
  for (const link of ["eta=5", "eta=4"]) timeline.draft(sceneOf(link));
  assert.deepEqual(undoAll(timeline), [sceneOf("eta=1"), sceneOf("")]);
});

test("looking at another step keeps Redo, and an edit ends it", () => {
  const timeline = timelineThrough(sceneOf("eta=1"), sceneOf("eta=2"));
  timeline.undo();
  timeline.amend(() => sceneOf("eta=1&at-step=3"));
  timeline.redo();
  assert.deepEqual(timeline.scene, sceneOf("eta=2"));
  timeline.undo();
  timeline.draft(sceneOf("eta=3"));
  timeline.redo();
  assert.deepEqual([timeline.scene, timeline.canRedo], [sceneOf("eta=3"), false]);
});

test("Undo reaches 500 steps back, and fewer where tables would fill the memory", () => {
  const many = Array.from({ length: 600 }, (_, index) => sceneOf(`theta=${index}`));
  assert.equal(undoAll(timelineThrough(...many)).length, 500);
  const tables = Array.from({ length: 5 }, () => ({ text: { length: 100e6 } }));
  const twiceEach = tables.flatMap((table) => ["1", "2"].map((eta) => ({ options: { eta }, table })));
  assert.deepEqual(
    new Set(undoAll(timelineThrough(...twiceEach)).map(({ table }) => tables.indexOf(table))),
    new Set([4, 3]),
  );
});
