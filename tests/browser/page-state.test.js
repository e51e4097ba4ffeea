// Pins, fixes, bad values and the address bar.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, openSite, phone } from "./reader.js";

const visit = await openSite();

test("a pinned run keeps its start, rate, colour and row while another is tried", async (t) => {
  const reader = await visit(t, "?theta=0.5");
  await reader.press("Pin");
  await reader.type("theta", "5");
  await reader.type("eta", "0.01");
  assert.deepEqual(await reader.texts(".compared tbody tr"), [
    "η = 0.01 · start 5 converged 423 2.5005 −1",
    "η = 0.1 · start 0.5 converged 44 2.4999 −1 ✕",
  ]);
  assert.ok(await reader.ink("compare-1", { near: [0.9, 1.56] }));
  assert.ok(await reader.ink("path", { near: [4, 1.25] }));
  await reader.press("✕");
  assert.deepEqual([await reader.texts(".compared"), await reader.ink("compare-1")], [[], 0]);
});

test("on a phone, all of the runs' table is in reach without scrolling sideways", async (t) => {
  const reader = await visit(t, "?lesson=momentum", { viewport: phone(320, 568) });
  await reader.openPanel("start");
  const spare = await reader.ask(({ shadowRoot }) => {
    const { clientWidth, scrollWidth } = shadowRoot.querySelector(".compared");
    return clientWidth - scrollWidth;
  });
  assert.equal(spare, 0);
});

const failures = [
  ["eta=1.1", /^Use η = 0.2$/],
  ["eta=1", /^Use η = 0.2$/],
  ["eta=0.9999", /^Use η = 0.2$/],
  ["eta=1e-7", /^Use η = 0.2$/],
  ["max-steps=5", /^Use up to 10,000 steps$/],
  ["tolerance=1", /^Use a threshold of 1e−8$/],
  ["schedule=step&decay=0.1&decay-every=2", /^Use a constant η$/],
  ["data=line-20&theta=-10.3,2&stop=any-gradient", /^Use a rule on every slope$/],
  ["data=flats-60&scale=none&eta=0.0001", /^Use scaled features and η = 0.1$/],
  ["objective=two-wells", /^Use a start at /],
  ["objective=rastrigin", /^Use a start at /],
  ["objective=ripples", /^Use a start at /],
  ["objective=saddle", /^Use a start at /],
  ["objective=plateau&theta=4.5", /^Use a start at /],
  ["objective=rosenbrock&eta=0.1", /^Use η = /],
  ["formula=x-log(x)&theta=5&eta=10", /^Use η = /],
  ["formula=abs(x)&theta=2.05", /^Use a decaying η$/],
  ["data=noisy-100&batch=2&eta=0.1&max-steps=300", /^Use a decaying η.* and /],
];
for (const [scene, label] of failures) {
  test(`the button names a fix that mends ${scene}`, async (t) => {
    const reader = await visit(t, `?${scene}`);
    await reader.find(".remedy");
    assert.match(await reader.text(".remedy"), label);
    await reader.click(".remedy");
    assert.match(await reader.verdict(), /^Converged [^:]*$/);
  });
}

test("where nothing mends a run, there is no button, and the verdict says why", async (t) => {
  const reader = await visit(t, "?formula=-x^2");
  await reader.find(".verdict small");
  assert.match(await reader.verdict(), /^Diverged.*no minimum that descent can settle in was found\.$/);
  assert.deepEqual(await reader.texts(".remedy"), []);
});

test("a bad value stays in its field with a message beside it, and the picture stays too", async (t) => {
  const reader = await visit(t, "?theta=5&eta=0.3");
  const picture = await reader.picture();
  for (const [name, text, message] of [
    ["eta", "fast", /“fast” is not a finite number/],
    ["eta", "-1", /above 0/],
    ["theta", "1, 2", /Expected 1 .* found 2/],
    ["theta", "1e200", /too large/],
  ]) {
    await reader.type(name, text, "Tab");
    assert.match(await reader.text(`#${name}-refusal`), message);
    assert.equal(await reader.text(`#${name}[aria-invalid=true]`), text);
    assertNear((await reader.box(`#${name}-refusal`)).top, (await reader.box(`#${name}`)).bottom, 16);
    assert.equal(await reader.picture(), picture);
  }
  await reader.type("theta", "0.5");
  await reader.type("eta", "");
  assert.deepEqual([await reader.texts(".refusal"), (await reader.result()).steps], [[], 44]);
});

test("a link with bad values shows each message, and uses its good ones", async (t) => {
  const reader = await visit(t, "?theta=0.5&eta=0&optimizer=sgd&views=pie&compare=eta=x&utm_source=post");
  const messages = (await reader.texts(".refusal")).join("\n");
  for (const part of [/above 0/, /Optimizer: “sgd”/, /views: “pie”/, /compare\.eta: “x”/]) assert.match(messages, part);
  assert.deepEqual([await reader.text("#eta"), (await reader.result()).steps], ["0", 44]);
});

test("a formula that is undefined at every usual start gets one in its domain, which is in the picture", async (t) => {
  const reader = await visit(t, "?formula=x-log(x-10)");
  const { verdict, theta } = await reader.result();
  assert.equal(verdict, "converged");
  assertNear(theta, 11, 0.01);
  assert.deepEqual(await reader.texts(".refusal, .framing button"), []);
});

test("on a tuned formula, a new start leaves the rate as it was", async (t) => {
  const reader = await visit(t, "?formula=0.01x^2");
  const rate = await reader.text("#eta");
  assert.notEqual(rate, "0.1");
  // From here the usual rate of 0.1 converges too, so it would be the default again.
  await reader.type("theta", "0.001");
  assert.equal(await reader.text("#eta"), rate);
});

test("a link with an option that has no effect opens, and says what it passed over", async (t) => {
  const reader = await visit(t, "?formula=x^2&theta=5&alpha=0.3&batch=4&compare=eta=0.2%26alpha=0.5");
  await reader.find(".unused");
  const notes = await reader.texts(".unused");
  assert.deepEqual(
    notes.map((note) => note.match(/“(.*?)” was passed over/)[1]),
    ["alpha", "batch", "compare.alpha"],
  );
  assert.match(notes[0], /eta/);
  assert.match(await reader.verdict(), /^Converged/);
  assert.equal((await reader.texts(".compared tbody tr")).length, 2);
});

test("a formula whose domain cannot be found waits for a start, with all the controls", async (t) => {
  const reader = await visit(t, "?formula=-sqrt(1-(ln(x)-5)^2*1e4)");
  assert.match(await reader.text("#theta-refusal"), /undefined at/);
  assert.match(await reader.text(".messages .refusal"), /Type another start/);
  await reader.type("theta", "148");
  assertNear((await reader.result()).theta, Math.exp(5), 0.01);
  assert.deepEqual(await reader.texts(".refusal"), []);
});

test("the address follows the scene, and a reload brings back the same picture", async (t) => {
  const reader = await visit(t);
  await reader.click("#lang");
  await reader.click("#theme");
  await reader.type("eta", "0.8");
  await reader.press("固定");
  await reader.type("theta", "5.5");
  await reader.click(".reset");
  await reader.click(".forward");
  await reader.untilAddressHas({ lang: null, theme: null, eta: "0.8", theta: "5.5", "at-step": "1" });
  const seen = () => Promise.all([reader.picture(), reader.text(".lead"), reader.texts(".compared tbody tr")]);
  const before = await seen();
  assert.equal(before[1], "第 1 步：θ = 0.7 处损失为 2.24，斜率为 −3.6。");
  await reader.reload();
  assert.deepEqual(await seen(), before);
  assert.deepEqual(await reader.pixel([2.5, 9]), [0x14, 0x18, 0x1f]);
  await reader.ask(() => localStorage.clear());
});

test("Back undoes a change of landscape, and Forward redoes it", async (t) => {
  const reader = await visit(t, "#theta=0.5&compare=eta=0.8");
  await reader.goTo("formula");
  await reader.untilAddressHas({ objective: "himmelblau" });
  await reader.choose("presets", "saddle");
  await reader.untilAddressHas({ objective: "saddle", theta: null, compare: null });
  await reader.page.evaluate(() => history.go(-2));
  await reader.until((element) => element.result.steps === 44 && element.getAttribute("compare") === "eta=0.8");
  assert.deepEqual([await reader.option("objective"), await reader.option("theta")], [null, "0.5"]);
  await reader.page.evaluate(() => history.go(2));
  await reader.until((element) => element.result.verdict === "stationary");
  assert.deepEqual([await reader.option("objective"), await reader.option("compare")], ["saddle", null]);
});
