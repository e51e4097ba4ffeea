// Links stand in old posts. Add to links.json, but never change or remove an address in it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { appear, inside, ready, setUp } from "./share-tools.js";

const links = JSON.parse(readFileSync(new URL("links.json", import.meta.url), "utf8"));
const { local, visit, close } = await setUp();
after(close);

const TABLE = "面积,price\n50,110\n65,150\n120,260\n95,199\n";
const packed = (text) => deflateSync(text).toString("base64url");

async function go(page, address) {
  // Or a change of only the part after # would not load the page afresh.
  await page.goto("about:blank");
  await page.goto(local + address);
  await ready(page);
}

test("today's links open the scenes that they always did", async (t) => {
  const { page, errors } = await visit(t, local);
  for (const { address, options = {}, ends } of links) {
    await go(page, address);
    const { accepted, refused, runs } = await page.$eval("gradient-descent", ({ display: { demo } }) => ({
      accepted: demo.model.accepted.options,
      refused: [...demo.model.refusals.keys()],
      runs: demo.model.report.runs,
    }));
    const found = runs.map(
      ({ verdict, steps, theta }) => `${verdict} ${steps} ${theta.map((value) => value.toFixed(4))}`,
    );
    assert.deepEqual({ address, refused, ends: found }, { address, refused: [], ends });
    for (const [name, text] of Object.entries(options)) assert.equal(accepted[name], text, `${name} in ${address}`);
  }
  assert.deepEqual(errors, []);
});

test("the fixture names every option and every lesson", () => {
  const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const fields = [...source("src/options/rows.rs").matchAll(/^ {8}(\w+): .* => /gm)];
  assert.ok(fields.length > 30);
  for (const name of fields.map(([, field]) => field.replaceAll("_", "-"))) {
    assert.ok(
      links.some(({ options = {} }) => name in options || new URLSearchParams(options.compare).has(name)),
      name,
    );
  }
  for (const [, id] of source("www/lessons/lessons.ts").matchAll(/ id: "(.+?)"/g)) {
    assert.ok(
      links.some(({ address }) => address.endsWith(`lesson=${id}`)),
      id,
    );
  }
});

test("the address bar keeps a table after the #, in the documented format", async (t) => {
  const { page } = await visit(t, `${local}#${new URLSearchParams({ data: TABLE, y: "price" })}`);
  await page.click(inside("#eta"), { count: 3 });
  await page.keyboard.type("0.25\n");
  await page.waitForFunction(() => location.hash.includes("eta=0.25"));
  const { search, hash } = new URL(await page.evaluate(() => location.href));
  const options = new URLSearchParams(hash.slice(1));
  assert.deepEqual([search, options.get("y"), options.get("data")], ["", "price", null]);
  assert.equal(String(inflateSync(Buffer.from(options.get("table"), "base64url"))), TABLE);
});

test("a table that cannot be read gives its cause, and still a picture", async (t) => {
  const { page, errors } = await visit(t, local);
  const whole = packed(TABLE);
  const faults = [
    ["index.html", whole.slice(0, -8), /damaged/],
    ["index.html", `${whole.slice(0, 20)}A${whole.slice(21)}`, /damaged/],
    ["index.html", "%%%", /damaged/],
    ["index.html", packed("1,2\n".repeat(250_001)), /limit of 1 MB/],
    ["index.html", "A".repeat(60_001), /60,000/],
    ["index.html", "too-large-for-a-link", /too big for a link/],
    ["embed.html", "", /damaged/],
    ["embed.html?lang=zh", packed("1,2\n".repeat(5e6)), /上限/],
  ];
  for (const [file, table, cause] of faults) {
    await go(page, `${file}#x=price&theta=1,2&table=${table}`);
    assert.match(await (await appear(page, ".notice")).evaluate((notice) => notice.textContent), cause);
    assert.equal((await page.$$(inside(".refusal"))).length, 1);
    assert.ok(await page.$eval(inside("canvas"), (canvas) => canvas.width > 500));
  }
  assert.deepEqual(errors, []);
});

test("a link never makes the page fetch anything", async (t) => {
  const { page, requests } = await visit(t, local);
  for (const file of ["index.html", "embed.html"]) {
    await go(page, `${file}?src=${local}wanted.csv&data=${local}wanted.csv#src=wanted.csv&compare=src=wanted.csv`);
    assert.equal(await page.$eval("gradient-descent", (element) => element.getAttribute("src")), null);
  }
  assert.deepEqual(
    requests.filter((request) => new URL(request).pathname.endsWith("wanted.csv")),
    [],
  );
});
