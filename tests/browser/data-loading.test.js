import assert from "node:assert/strict";
import { truncate } from "node:fs/promises";
import { test } from "node:test";
import { assertNear, choose, drop, HOUSES, inside, paste, result, saved, texts, until } from "./data.js";
import { faults, option, post, ready, startVisits, tag } from "./host.js";

const { visit } = await startVisits();
const WITH_DATA = post(tag('controls="data,eta"'));
const PROBLEM = "#data-problem";
/** “面积,价格” in GBK, above rows on y = 1 + 2x. */
const GBK = Buffer.concat([Buffer.from("c3e6bbfd2cbcdbb8f1", "hex"), Buffer.from("\r\n1,3\r\n3,7\r\n4,9\r\n")]);

const line = (rows) =>
  `u,v\n${Array.from({ length: rows }, (_, row) => `${row % 997},${3 * (row % 997) + 7}`).join("\n")}`;

test("a file dropped on the picture is fitted and previewed, though the drawer was shut", async (t) => {
  const { page, errors } = await visit(t, post(tag('controls="all"')));
  await drop(page, "canvas", await saved(t, "houses.csv", HOUSES));
  await until(page, ".provenance", /houses\.csv.*5 rows used.*Line 4 is skipped/);
  await until(page, ".result", /area.*rooms.*R²/);
  await until(page, ".findings", /separated by commas.*from line 1/);
  const { verdict, theta } = await result(page);
  assert.equal(verdict, "converged");
  assertNear(theta, [5, 2, 10], 1e-4);
  assert.equal(await option(page, "data"), HOUSES);
  assert.deepEqual(await faults(page), []);
  assert.deepEqual(errors, []);
});

test("the preview shows each number as it was understood, and says what was done to it", async (t) => {
  const { page } = await visit(t, WITH_DATA);
  const text =
    "Survey of May\n\nweight;cost\n1,5;1.200,50 €\n2,5;2.100,00 €\nlost;900,00 €\n4,0;3.900,25 €\nTotal;8.100,75 €\n";
  await choose(page, await saved(t, "survey.csv", text));
  await until(page, ".findings");
  assert.deepEqual((await texts(page, ".first-rows td")).slice(0, 2), ["1.5", "1200.5"]);
  const findings = (await texts(page, ".findings li")).join("\n");
  for (const said of [
    /semicolons/,
    /from line 3/,
    /decimal mark in: weight, cost/,
    /grouped in: cost/,
    /Currency.*cost/,
  ]) {
    assert.match(findings, said);
  }
  for (const said of [/“lost” on line 6/, /Line 6 is skipped/, /Lines 1, 8 are passed over/])
    assert.match(findings, said);
});

test("cells are pasted on the figure and in the box, and bad ones leave the fit and the text", async (t) => {
  const { page } = await visit(t, WITH_DATA);
  await paste(page, "canvas", "a\tb\r\n1\t3\r\n3\t7\r\n4\t9\r\n");
  await until(page, ".provenance", /3 rows used/);
  assertNear((await result(page)).exact, [1, 2]);

  await paste(page, "#cells", "c\td\n2\t1\n4\t2\n8\t4\n10\t5\n");
  await until(page, ".provenance", /4 rows used/);
  await page.type(inside("#cells"), '"11\t6');
  await page.click(inside(".fit-cells"));
  await until(page, PROBLEM, /quote opens on line 6/);
  assert.match(await page.$eval(inside("#cells"), (box) => box.value), /^c\td\n.*"11\t6$/s);
  assertNear((await result(page)).exact, [0, 0.5]);
});

test("a GBK file is refused until the menu says GBK, which does not garble the next file", async (t) => {
  const { page } = await visit(t, WITH_DATA);
  await choose(page, await saved(t, "gbk.csv", GBK));
  await until(page, PROBLEM, /not UTF-8.*GBK/);
  await until(page, "#encoding[aria-invalid=true]");
  assert.equal(await option(page, "data"), null);

  await page.select(inside("#encoding"), "gbk");
  await until(page, ".first-rows", /面积.*价格/);
  assertNear((await result(page)).exact, [1, 2]);
  assert.deepEqual(await texts(page, PROBLEM), []);

  await choose(page, await saved(t, "utf8.csv", "身高,体重\n1,2\n3,5\n4,9\n"));
  await until(page, ".first-rows", /身高.*体重/);
});

test("Excel's Unicode text loads as UTF-16", async (t) => {
  const { page } = await visit(t, WITH_DATA);
  await choose(page, await saved(t, "wide.txt", Buffer.from("\ufeffGröße\tPreis\r\n1\t3\r\n3\t7\r\n", "utf16le")));
  await until(page, PROBLEM, /encoding/);
  await page.select(inside("#encoding"), "utf-16le");
  await until(page, ".first-rows", /Größe/);
  assert.equal(await option(page, "data"), "Größe\tPreis\r\n1\t3\r\n3\t7\r\n");
  assertNear((await result(page)).theta, [1, 2], 1e-4);
});

test("workbooks, empty files, several files and one over the limit each get their own message", async (t) => {
  const { page } = await visit(t, post(tag('controls="data" data="line-20"')));
  const empty = await saved(t, "empty.csv", "");
  for (const signature of ["504b030414000600ff", "d0cf11e0a1b11ae100"]) {
    await choose(page, await saved(t, "book", Buffer.from(signature, "hex")));
    await until(page, PROBLEM, /workbook/);
    await choose(page, empty);
    await until(page, PROBLEM, /empty/);
  }
  await drop(page, ".choose", empty, empty);
  await until(page, PROBLEM, /one file at a time/);

  const huge = await saved(t, "huge.csv", "x,y\n1,2\n");
  await truncate(huge, 100_000_001);
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new Error("It was read."));
  });
  await choose(page, huge);
  await until(page, PROBLEM, /limit of 100 MB/);
  assert.equal((await result(page)).rows, 20);
});

test("a large table stays out of the attributes, takes other columns, and comes back on Undo", async (t) => {
  const { page, errors } = await visit(t, WITH_DATA);
  await choose(page, await saved(t, "large.csv", line(50_000)));
  await until(page, ".provenance", /50,000 rows used/);
  assert.equal(await option(page, "data"), null);
  assertNear((await result(page)).exact, [7, 3]);

  await page.select(inside("#y"), "0");
  await until(page, ".result", /θ₁ · v/);
  assertNear((await result(page)).exact, [-7 / 3, 1 / 3]);

  await (await until(page, ".chips button", /20 points/)).click();
  assert.equal((await result(page)).rows, 20);
  await page.keyboard.down("Control");
  await page.keyboard.press("z");
  await until(page, ".provenance", /large\.csv.*50,000 rows used/);
  assert.deepEqual(errors, []);
});

test("Cancel stops a load, and the scene stays", async (t) => {
  const { page } = await visit(t, post(tag('controls="data" data="line-20"')));
  // Holds the reader between two slices, whatever the machine's speed.
  await page.evaluate(() => {
    let time = 0;
    performance.now = () => (time += 100);
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      MessagePort.prototype.postMessage = postMessage;
      window.goOn = () => this.postMessage(message);
    };
  });
  await choose(page, await saved(t, "large.csv", line(10_000)));
  await until(page, "progress:not([value='0'])");
  await page.click(inside(".progress button"));
  await page.evaluate(() => goOn());
  await ready(page);
  assert.deepEqual(await texts(page, `.progress, ${PROBLEM}`), []);

  await choose(page, await saved(t, "empty.csv", ""));
  await until(page, PROBLEM, /empty/);
  assert.equal((await result(page)).rows, 20);
});
