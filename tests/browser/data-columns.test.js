import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, choose, HOUSES, inside, result, saved, texts, until } from "./data.js";
import { faults, option, post, ready, startVisits, tag, untilVerdict } from "./host.js";

const { visit } = await startVisits();
const withTable = (text, more = "") =>
  post(tag(`controls="data,eta" views="landscape,fit,result" data="${text.replaceAll('"', "&quot;")}" ${more}`));

async function tick(page, column) {
  await page.click(inside(`[type=checkbox][value="${column}"]`));
  await ready(page);
}

test("a column is picked rightly whatever its header", async (t) => {
  // Each column is a multiple of the last, so the slope tells which was taken.
  const factors = [2, 3, 4, 5, 6, 7, 1];
  const rows = [2, 5, 3, 9, 4, 11, 7, 8].map((value) => factors.map((factor) => factor * value).join());
  const { page } = await visit(
    t,
    withTable(['"size, m²",dup,dup,,3,"甲，乙",last', ...rows].join("\n"), 'x="last" y="1"'),
  );
  for (const column of [1, 2, 3, 4, 5, 0]) {
    await page.select(inside("#y"), String(column));
    await until(page, `.first-rows th:nth-child(${column + 2})[data-role=y]`);
    assertNear((await result(page)).exact, [0, factors[column]]);
  }
  await page.select(inside("#y"), "6");
  await until(page, ".result", /θ₁ · size, m²/);
  assertNear((await result(page)).exact, [0, 1 / 2]);
});

test("features are ticked on and off, and the map shows a chosen pair", async (t) => {
  const { page } = await visit(t, withTable(HOUSES, 'theta="1,1,1" loss="half-mse"'));
  await page.select(inside("#up"), "1");
  assert.equal(await option(page, "pair"), "2,1");

  await tick(page, 1);
  assert.deepEqual([await option(page, "x"), await option(page, "loss")], ["rooms", "half-mse"]);
  assert.equal((await result(page)).rows, 6);
  assert.deepEqual(await texts(page, ".refusal"), []);

  await tick(page, 2);
  await until(page, "#data-problem", /at least one/);
  await tick(page, 1);
  assert.equal(await option(page, "x"), "area");
});

test("a table with more columns than rows waits for the reader to pick some", async (t) => {
  const { page } = await visit(t, post(tag('controls="data" data="line-20"')));
  await choose(page, await saved(t, "wide.csv", "a,b,c,d,e\n2,9,4,1,5\n5,3,8,7,11\n7,4,1,2,15\n"));
  await until(page, "#data-problem", /4 features need at least 5 rows/);
  assert.equal((await result(page)).rows, 20);
  assert.deepEqual(await faults(page), []);
  await tick(page, 0);
  await until(page, ".provenance", /wide\.csv/);
  assertNear((await result(page)).exact, [1, 2]);
});

test("so does one that came in an attribute", async (t) => {
  const { page } = await visit(t, withTable("a,b,c,d\n2,9,4,5\n5,3,8,11\n"));
  await page.click(inside(".provenance .link"));
  await until(page, "#data-problem", /3 features/);
  await tick(page, 0);
  await until(page, ".provenance", /2 rows used/);
  assertNear((await result(page)).exact, [1, 2]);
});

test("without scaling the run fails for unequal scales, the fix works, and no rate lingers", async (t) => {
  const { page } = await visit(t, withTable(HOUSES, 'eta="0.3"'));
  for (let round = 0; round < 2; round++) {
    await page.select(inside("#scale"), "none");
    await untilVerdict(page, /unequal/);
    assert.equal(await option(page, "eta"), null);
    await page.click(inside(".remedy"));
    await untilVerdict(page, /^Converged/);
    assertNear((await result(page)).theta, [5, 2, 10], 1e-4);
  }
});

test("markup in a header, a cell or a file's name stays text", async (t) => {
  const { page, errors, requests } = await visit(t, post(tag('controls="all" data="line-20"')));
  const [image, script] = ["<img src=planted onerror=alert(1)>", "</script><b>{0}$&"];
  await page.click(inside("[data-panel=data] > summary"));
  await choose(page, await saved(t, "<u>.csv", `${image},${script}\n1,3\n3,7\n<s>,1\n4,9\n`));
  await until(page, ".findings", /“<s>” on line 4/);
  await until(page, ".provenance", /<u>\.csv/);
  assert.deepEqual(await texts(page, ".first-rows bdi"), [image, script]);
  assert.deepEqual(await texts(page, "img, script, u, s"), []);
  assert.ok(!requests.some((address) => address.includes("planted")));
  assert.deepEqual(errors, []);
});
