// The columns that a fit does not use stay with the reader, unless they ask to share them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { inflateSync } from "node:zlib";
import { choose, inside, load, ready, setUp, shown, snippet } from "./share-tools.js";

const { url, download, visit, close } = await setUp();
after(close);

const TABLE =
  "id;name;seen;paid;cost\n7;Ann;13.1.2024;ja;1.200\n9;Bo;2.2.2024;nein;?\n4;Cy;5.3.2024;ja;950\n2;Di;1.4.2024;nein;2.100\n8;Ed;9.4.2024;ja;1.800";
const SCENE = new URLSearchParams({ data: TABLE, x: "paid,seen", y: "cost", decimal: "comma", theta: "1,2,3" });

const tableIn = (address) => String(inflateSync(Buffer.from(/table=([\w-]+)/.exec(address)[1], "base64url")));
const attribute = (page, name) => page.$eval("gradient-descent", (element, name) => element.getAttribute(name), name);

test("links, snippets and files hold only the chosen columns, and give the same run", async (t) => {
  const { page, errors } = await visit(t, `${url}#${SCENE}`);
  const link = await choose(page, "link");
  assert.match(tableIn(link), /^paid,seen,cost\nja,2024-01-13,1200\nnein,2024-02-02,NA\n/);
  for (const way of ["iframe", "picture"]) assert.equal(tableIn(await choose(page, way)), tableIn(link));
  assert.doesNotMatch(await choose(page, "tag"), /Ann|name/);
  await choose(page, "file");
  assert.match(String(await download(page, "html")), /<gradient-descent[^>]* data="paid,seen,cost&#10;/);

  const scene = await shown(page);
  assert.deepEqual(await shown((await visit(t, link)).page), scene);
  assert.deepEqual(errors, []);
});

test("the author can share every column, of this table only", async (t) => {
  const { page } = await visit(t, `${url}#${SCENE}`);
  await choose(page, "link");
  await page.click(inside("[name=all-columns]"));
  assert.equal(tableIn(await snippet(page)), TABLE);
  await load(t, page, "name,a,b\nAnn,1,3\nBo,3,7\nCy,4,8");
  assert.equal(tableIn(await choose(page, "link")), "a,b\n1,3\n3,7\n4,8\n");
});

test("the address holds only the chosen columns, while Reload and Back keep them all", async (t) => {
  const { page } = await visit(t, `${url}#${SCENE}`);
  await page.$eval("gradient-descent", (element) => element.setAttribute("eta", "0.25"));
  await page.waitForFunction(() => location.hash.includes("eta=0.25"));
  assert.doesNotMatch(tableIn(await page.evaluate(() => location.hash)), /Ann/);
  const scene = await shown(page);

  await page.reload();
  await ready(page);
  assert.deepEqual([await attribute(page, "data"), await shown(page)], [TABLE, scene]);

  await page.click(inside(".ways [data-way=line]"));
  await page.waitForFunction(() => location.search.includes("noisy-100"));
  await page.goBack();
  await page.waitForFunction(
    (table) => document.querySelector("gradient-descent").getAttribute("data") === table,
    {},
    TABLE,
  );
  assert.deepEqual(await shown(page), scene);
});
