// Tables as learners paste them, on the full page and in links that were stored before they read as they do now.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { assertNear, choose, inside, paste, result, saved, texts, until } from "./data.js";
import { option } from "./host.js";
import { setUp } from "./share-tools.js";

const { local, visit, close } = await setUp();
after(close);

const HOURS = "hours,sleep,score\n1,7,52\n2,6,57\n3,8,66\n4,5,67\n5,7,76\n6,6,80";
const GERMAN = "Fläche\tPreis\n50\t210.000\n80\t330.000\n120\t490.000";
const FIVE_POINTS = [2.2, 0.6];

const box = (page) => page.$eval(inside("#cells"), ({ value }) => value);
const link = (file, table, options = "") =>
  `${local}${file}#${options}&table=${deflateSync(table).toString("base64url")}`;

async function openPanel(t) {
  const opened = await visit(t, local);
  await opened.page.click(inside(".ways [data-way=data]"));
  await until(opened.page, "#cells");
  return opened;
}

async function pasteAndFit(page, text) {
  await paste(page, "#cells", text);
  await page.waitForFunction(
    (text) => document.querySelector("gradient-descent").getAttribute("data") === text,
    {},
    text,
  );
  return result(page);
}

test("each table replaces the one before it in the box, and is fitted", async (t) => {
  const { page, errors } = await openPanel(t);
  for (const [text, expected, remark] of [
    [HOURS, [35.45, 5.883333, 1.583333], /6 rows used/],
    ["时间\t1\t2\t3\t4\t5\n成绩\t2\t4\t5\t4\t5", FIVE_POINTS, /read sideways/],
    ["x_data = [1., 2., 3., 4., 5.]\ny_data = np.array([2., 4., 5., 4., 5.])", FIVE_POINTS, /5 rows used/],
    ["(1, 2), (2, 4), (3, 5), (4, 4), (5, 5)", FIVE_POINTS, /5 rows used/],
    ["[[1. 2.]\n [2. 4.]\n [3. 5.]\n [4. 4.]\n [5. 5.]]", FIVE_POINTS, /5 rows used/],
    ["who,a,b\nAl,1,3\nBo,3,7\nMax,2,5\nMean,2,5\n标准差,1,2", [1, 2], /3 rows used.*Lines 5–6 are passed over/],
    ["city a b\nNew York 1 3\nRome 3 7\nSalt Lake City 4 9", [1, 2], /3 rows used/],
    ["town,area,price\nA,50,\nB,,tbd\nC,1,3\nD,3,7\nE,4,9", [1, 2], /3 rows used/],
    ["date,sales\n2024-01-01,10\n2024-01-11,30\n2024-02-01,72", [10, 2], /“date” counts the days since 2024-01-01/],
    ["area\tprice\n62 m²\t125\n85 m²\t171\n104 m²\t209", [1, 2], /3 rows used/],
    ["a,b,note\n1,3,red\n3,7,oak\n4,9,old", [1, 2], /y is “b”, since the last column, “note”, does not hold/],
    ["a,b\n1,3\n-999,-1997\n4,9", [1, 2], /−999 in “a” looks like a code/],
  ]) {
    const { verdict, exact } = await pasteAndFit(page, text);
    assert.equal(verdict, "converged", text);
    assertNear(exact, expected);
    await until(page, ".provenance", remark);
  }
  assert.deepEqual(errors, []);
});

test("a second list is added to the first", async (t) => {
  const { page } = await openPanel(t);
  await paste(page, "#cells", "x = [1, 3, 4]\n");
  await until(page, "#data-problem", /two columns/);
  await page.evaluate(() => navigator.clipboard.writeText("y = [3, 7, 9]"));
  await page.keyboard.press("v", { commands: ["Paste"] });
  await until(page, ".findings", /from the lists/);
  assertNear((await result(page)).exact, [1, 2]);
});

test("a column of yes and no is fitted once it is ticked", async (t) => {
  const { page } = await openPanel(t);
  const { exact } = await pasteAndFit(page, "area,garden,price\n50,yes,130\n80,no,160\n120,yes,270\n90,no,180");
  assert.equal(exact.length, 2);
  await (await until(page, ".columns fieldset label", /garden/)).click();
  await until(page, ".provenance", /In “garden”, no is 0 and yes is 1/);
  assertNear((await result(page)).exact, [0, 2, 30]);
});

test("210.000 asks which number it is, and the answer can be changed and does not outlive its table", async (t) => {
  const { page } = await openPanel(t);
  await paste(page, "#cells", GERMAN);
  await until(page, "#data-problem", /is 210 if .* 210000 if/);
  assert.deepEqual((await texts(page, ".first-rows td")).slice(0, 2), ["50", "210.000"]);
  await page.click(inside(".decimal-switch [value=comma]"));
  await until(page, ".first-rows", /210000/);
  assertNear((await result(page)).exact, [10_000, 4_000]);

  await page.select(inside("#decimal"), "point");
  assertNear((await result(page)).exact, [10, 4]);
  await pasteAndFit(page, "dose\tlevel\n10\t2.345\n25\t4.120\n30\t6.500");
  assert.equal(await option(page, "decimal"), null);
});

test("the preview never shows an earlier table under a message about a later one", async (t) => {
  const { page } = await openPanel(t);
  await pasteAndFit(page, HOURS);
  await paste(page, "#cells", "p,q,r\n1,5,2\n4,3,9");
  await until(page, "#data-problem", /previewed below/);
  await paste(page, "#cells", "only,words\nhere,too");
  await until(page, "#data-problem", /no rows of numbers/);
  assert.deepEqual([await texts(page, ".first-rows"), await box(page)], [[], "only,words\nhere,too"]);
  await (await until(page, ".provenance button")).click();
  await until(page, ".first-rows", /hours/);
});

test("UTF-16 is not kept for the next file, even after one that was all ASCII", async (t) => {
  const { page } = await openPanel(t);
  await choose(page, await saved(t, "wide.txt", Buffer.from("\ufeffa\tb\r\n1\t3\r\n3\t7\r\n", "utf16le")));
  await until(page, "#data-problem", /encoding/);
  await page.select(inside("#encoding"), "utf-16le");
  await until(page, ".provenance", /wide\.txt/);
  await choose(page, await saved(t, "plain.csv", HOURS));
  await until(page, ".provenance", /plain\.csv/);
  assert.equal(await page.$eval(inside("#encoding"), ({ value }) => value), "utf-8");
});

test("a stored link whose table has gained a feature keeps its data, and says that its start was reset", async (t) => {
  for (const file of ["index.html", "embed.html"]) {
    const { page } = await visit(t, link(file, HOURS, "theta=60,1&compare=theta=0,0"));
    await until(page, ".notice", /start.*reset/);
    assert.deepEqual([await option(page, "data"), await option(page, "theta")], [HOURS, null]);
    assert.equal((await texts(page, ".refusal")).length, 1);
    assertNear((await result(page)).theta, [35.45, 5.883333, 1.583333], 1e-3);
  }
});

test("a stored link whose numbers are now in question keeps its data and its start, and offers the switch", async (t) => {
  for (const file of ["index.html", "embed.html"]) {
    const { page } = await visit(t, link(file, GERMAN, "theta=5,1"));
    await (await until(page, ".decimal-switch [value=comma]", /210000/)).click();
    assertNear((await result(page)).exact, [10_000, 4_000]);
    assert.deepEqual([await option(page, "data"), await option(page, "theta")], [GERMAN, "5,1"]);
  }
});
