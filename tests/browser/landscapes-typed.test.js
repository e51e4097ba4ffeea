// Formulas, as a reader types them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, openSite } from "./reader.js";

const visit = await openSite();

test("a typed formula is shown as understood, with its derivative, and descended", async (t) => {
  const reader = await visit(t);
  await reader.goTo("formula");
  await reader.type("formula", "J(w) = （w－1）**2 + np.sin(0)");
  const [loss, slope] = (await reader.texts("details math")).map((text) =>
    text.normalize("NFKC").replace(/[\s\p{Cf}]/gu, ""),
  );
  assert.match(loss, /^J\(w\)=\(w−1\)2/);
  assert.equal(slope, "dJdw=2(w−1)");
  assert.match(await reader.verdict(), /^Converged .* w = 1\.000/);
  assert.ok(await reader.ink("curve", { near: [0, 1] }));
});

test("the reader's set-up and caret survive the typing of a formula", async (t) => {
  const reader = await visit(t, "?objective=valley&theta=-3,1&eta=0.02&compare=eta=0.01&range=-4,4,-2,2");
  const { keyboard } = reader.page;
  await reader.type("formula", "x^2", null);
  assert.deepEqual([(await reader.result()).theta.length, await reader.option("eta")], [1, "0.02"]);
  await keyboard.type(" + ");
  assert.equal(await reader.option("formula"), "x^2 ");
  await keyboard.type("y^2");
  for (let presses = 0; presses < 3; presses++) await keyboard.press("ArrowLeft");
  await reader.settle();
  await keyboard.type("4");
  assert.equal(await reader.option("formula"), "x^2 + 4y^2");
  const kept = await Promise.all(["theta", "eta", "compare", "range"].map((name) => reader.option(name)));
  assert.deepEqual(kept, ["-3,1", "0.02", "eta=0.01", "-4,4,-2,2"]);
  assert.deepEqual(await reader.texts(".refusal"), []);
});

test("an error points at its place and says what was expected, and the scene stays", async (t) => {
  const reader = await visit(t, "?objective=two-wells&theta=-0.5");
  const picture = await reader.picture();
  for (const [formula, before, marked, message] of [
    ["x^2 + * 3", "x^2 + ", "*", /Expected/],
    ["θ² + ?", "θ² + ", "?", /\?/],
    ["(x + 1", "(x + 1", " ", /Expected a closing/],
  ]) {
    await reader.type("formula", formula);
    const shown = await reader.ask(({ shadowRoot }) => {
      const mark = shadowRoot.querySelector("#formula-refusal mark");
      const range = new Range();
      range.setStart(mark.parentNode, 0);
      range.setEndBefore(mark);
      return [range.toString(), mark.textContent];
    });
    assert.deepEqual(shown, [before, marked]);
    assert.match((await reader.text("#formula-refusal")).slice(formula.length), message);
    assert.deepEqual([await reader.text("#formula"), await reader.picture()], [formula, picture]);
  }
  await reader.choose("presets", "ripples");
  assert.deepEqual(await reader.texts(".refusal"), []);
});

test("no line is drawn across a pole", async (t) => {
  for (const [formula, pole, onCurve] of [
    ["1/(x-0.3)", 0.3, [1.3, 1]],
    ["tan(x)", Math.PI / 2, [1, Math.tan(1)]],
  ]) {
    const reader = await visit(t, `?formula=${formula}&at-step=none`);
    assert.ok(await reader.ink("curve", { near: onCurve }));
    assert.equal(await reader.ink("curve", { near: [pole, 0], reach: 10 }), 0);
  }
});

test("where a formula is undefined it looks so, and a click there is refused", async (t) => {
  const reader = await visit(t, "?formula=x-log(x)%2By^2&frame=-5,5");
  const blueness = async (place) => {
    const [red, , blue] = await reader.pixel(place);
    return blue - red;
  };
  assert.ok((await blueness([1, -0.5])) > 30);
  const along = await Promise.all([-3, -2.95, -2.9, -2.85, -2.8, -2.75].map((x) => reader.pixel([x, 0.3])));
  assert.ok(new Set(along.map(String)).size > 1, "it is striped");
  assert.ok(along.every(([red, , blue]) => blue - red < 12));

  await reader.clickAt([-3, 1]);
  assert.match(await reader.text("#theta-refusal"), /undefined at/);
  assertNear((await reader.result()).theta, [1, 0], 0.01);
  await reader.clickAt([3, 1]);
  assert.deepEqual(await reader.texts(".refusal"), []);
});
