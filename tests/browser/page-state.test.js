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
    "η = 0.01 · Start 5 converged 423 2.5005 −1",
    "η = 0.1 · Start 0.5 converged 44 2.4999 −1 ✕",
  ]);
  assert.ok(await reader.ink("compare-1", { near: [0.9, 1.56] }));
  assert.ok(await reader.ink("path", { near: [4, 1.25] }));
  await reader.press("✕");
  assert.deepEqual([await reader.texts(".compared"), await reader.ink("compare-1")], [[], 0]);
});

test("on a phone, all of the runs' table is in reach without scrolling sideways", async (t) => {
  const reader = await visit(t, "?lesson=momentum", { viewport: phone(320, 568) });
  const spare = await reader.ask(({ shadowRoot }) => {
    const { clientWidth, scrollWidth } = shadowRoot.querySelector(".compared");
    return clientWidth - scrollWidth;
  });
  assert.equal(spare, 0);
});

const failures = [
  ["eta=1.1", "Lower η"],
  ["eta=1", "Lower η"],
  ["eta=1e-7", "Raise η"],
  ["max-steps=5", "Allow more steps"],
  ["tolerance=1", "Tighten the rule"],
  ["schedule=step&decay=0.1&decay-every=2", "Hold η constant"],
  ["data=line-20&theta=-10.3,2&stop=any-gradient", "Check every slope"],
  ["data=flats-60&scale=none&eta=0.0001", "Scale the features"],
  ["objective=two-wells", "Try a better start"],
  ["objective=rastrigin", "Try a better start"],
  ["objective=ripples", "Try a better start"],
  ["objective=saddle", "Try a better start"],
  ["objective=plateau&theta=4.5", "Try a better start"],
  ["objective=rosenbrock&eta=0.1", "Lower η"],
  ["formula=x-log(x)&theta=5&eta=10", "Lower η"],
  ["formula=abs(x)&theta=2.05", "Let η decay"],
  ["lesson=mini-batch", "Let η decay"],
];
for (const [scene, fix] of failures) {
  test(`“${fix}” mends ${scene}`, async (t) => {
    const reader = await visit(t, `?${scene}`);
    assert.equal(await reader.text(".remedy"), fix);
    await reader.click(".remedy");
    assert.match(await reader.verdict(), /^Converged [^:]*$/);
  });
}

test("where nothing mends a run, the button says so and changes nothing", async (t) => {
  const reader = await visit(t, "?formula=-x^2");
  const before = await reader.result();
  await reader.click(".remedy");
  assert.match(await reader.verdict(), /^Diverged.*No fix was found\.$/);
  assert.deepEqual(await reader.result(), before);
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
  for (const part of [/above 0/, /optimizer: “sgd”/, /views: “pie”/, /compare\.eta: “x”/]) assert.match(messages, part);
  assert.deepEqual([await reader.text("#eta"), (await reader.result()).steps], ["0", 44]);
});

test("a formula that is undefined at every usual start waits for one, with all the controls", async (t) => {
  const reader = await visit(t, "?formula=x-log(x-10)");
  assert.match(await reader.text("#theta-refusal"), /undefined at/);
  await reader.openDrawer("formula");
  await reader.find("#formula");
  assert.match(await reader.text(".drawer .refusal"), /Type another start/);
  await reader.type("theta", "12");
  assertNear((await reader.result()).theta, 11, 0.01);
  assert.deepEqual(await reader.texts(".refusal"), []);
});

test("the address follows the scene, and a reload brings back the same picture", async (t) => {
  const reader = await visit(t);
  await reader.page.click("#lang");
  await reader.page.click("#theme");
  await reader.type("eta", "0.8");
  await reader.press("固定");
  await reader.type("theta", "5.5");
  await reader.click(".reset");
  await reader.click(".forward");
  await reader.untilAddressHas({ lang: "zh", theme: "dark", eta: "0.8", theta: "5.5", "at-step": "1" });
  const seen = () => Promise.all([reader.picture(), reader.verdict(), reader.texts(".compared tbody tr")]);
  const before = await seen();
  assert.equal(before[1], "第 1 步：θ = 0.7 处损失为 2.24，斜率为 −3.6。");
  await reader.reload();
  assert.deepEqual(await seen(), before);
  assert.deepEqual(await reader.pixel([2.5, 9]), [0x14, 0x18, 0x1f]);
});

test("Back undoes a change of landscape, and Forward redoes it", async (t) => {
  const reader = await visit(t, "#theta=0.5&compare=eta=0.8");
  await reader.openDrawer("formula");
  await reader.press("Saddle");
  await reader.untilAddressHas({ objective: "saddle", theta: null, compare: null });
  await reader.page.evaluate(() => history.back());
  await reader.until((element) => element.result.steps === 44 && element.getAttribute("compare") === "eta=0.8");
  assert.deepEqual([await reader.option("objective"), await reader.option("theta")], [null, "0.5"]);
  await reader.page.evaluate(() => history.forward());
  await reader.until((element) => element.result.verdict === "stationary");
  assert.deepEqual([await reader.option("objective"), await reader.option("compare")], ["saddle", null]);
});
