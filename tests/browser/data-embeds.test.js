import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { assertNear, HOUSES, result, texts, until } from "./data.js";
import { serve } from "./harness.js";
import { frames, post, ready, SCRIPT, startVisits, tag } from "./host.js";

const { visit } = await startVisits();
const pages = {
  "houses.csv": HOUSES,
  "line.csv": "x,y\n1,3\n3,7\n4,9\n",
  "latin.csv": Buffer.from("Größe;Preis\n1;4\n3;10\n", "latin1"),
  "words.csv": "nothing,but\nwords,here\n",
};

/** The result at the moment that `ready` settles, after a script has set some attributes. */
function after(page, attributes) {
  const change = async (demo, attributes) => {
    for (const [name, value] of Object.entries(attributes)) demo.setAttribute(name, value);
    await demo.ready;
    return { exact: demo.result.exact, message: demo.shadowRoot.querySelector(".refusal")?.textContent };
  };
  return page.$eval("gradient-descent", change, attributes);
}

test("src is fitted by the time it is ready, names the skipped line, and is fetched once despite a move", async (t) => {
  const { page, requests, errors } = await visit(t, post(tag('src="houses.csv"')), { pages });
  assertNear((await after(page, {})).exact, [5, 2, 10]);
  assert.deepEqual(await texts(page, ".provenance"), ["Line 4 is skipped for a missing number."]);

  const demo = await page.$("gradient-descent");
  await demo.evaluate((demo) => demo.remove());
  await frames(page);
  await demo.evaluate((demo) => document.body.append(demo));
  assertNear((await result(page)).exact, [5, 2, 10]);
  assert.equal(requests.filter((address) => address.endsWith("houses.csv")).length, 1);
  assert.deepEqual(errors, []);
});

test("a new src or encoding redraws, and a bad one says why and keeps the last fit", async (t) => {
  const { page } = await visit(t, post(tag('src="houses.csv"')), { pages });
  const elsewhere = await serve({ pages });
  t.after(elsewhere.close);
  assertNear((await after(page, { src: "line.csv" })).exact, [1, 2]);
  for (const [attributes, said] of [
    [{ src: "missing.csv" }, /^src: .*missing\.csv.*404/],
    [{ src: `${elsewhere.url}line.csv` }, /CORS/],
    [{ src: "words.csv" }, /numbers/],
    [{ src: "latin.csv" }, /not UTF-8/],
    [{ encoding: "klingon" }, /klingon/],
  ]) {
    const { exact, message } = await after(page, attributes);
    assert.match(message, said);
    assertNear(exact, [1, 2]);
  }
  const { exact, message } = await after(page, { encoding: "windows-1252" });
  assertNear(exact, [1, 3]);
  assert.equal(message, undefined);

  await page.$eval("gradient-descent", (demo) => demo.removeAttribute("src"));
  assert.equal((await result(page)).exact, undefined);
});

test("a src that never answers gives way to the next", async (t) => {
  const prepare = async (page) => {
    await page.setRequestInterception(true);
    page.on("request", (request) => request.url().endsWith("houses.csv") || request.continue());
  };
  const { page, requests } = await visit(t, post(tag('src="houses.csv"')), { pages, prepare, waits: false });
  while (!requests.some((address) => address.endsWith("houses.csv"))) await frames(page);
  assertNear((await after(page, { src: "line.csv" })).exact, [1, 2]);
});

test("a slow src shows how far it has come, beside the tag's content", async (t) => {
  const [half, rest] = ["x,y\n1,3\n", "3,7\n4,9\n"];
  let finish;
  const slow = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/csv", "content-length": 16, "access-control-allow-origin": "*" });
    response.write(half);
    finish = () => response.end(rest);
  });
  await new Promise((resolve) => slow.listen(0, "127.0.0.1", resolve));
  t.after(() => slow.close().closeAllConnections());
  const demo = tag(`src="http://127.0.0.1:${slow.address().port}/"`, "<p>A line.</p>");
  const { page } = await visit(t, post(demo, SCRIPT, "zh"), { waits: false });
  const isHalfway = () =>
    document.querySelector("gradient-descent").shadowRoot?.querySelector("progress")?.value === 0.5;
  await page.waitForFunction(isHalfway);
  assert.equal(await page.$eval("gradient-descent >>> .meter", (meter) => meter.textContent), "正在下载表格");
  assert.ok(await page.$eval("gradient-descent > p", (content) => content.checkVisibility()));
  finish();
  assertNear((await after(page, {})).exact, [1, 2]);
  assert.equal(await page.$("gradient-descent >>> progress"), null);
});

test("an indented child script is the table, and a change to it redraws", async (t) => {
  const script = '<script type="text/csv">\n\t\tx\ty\n\t\t1\t3\n\t\t2\t?\n\t\t4\t9\n\t</script>';
  const { page } = await visit(t, post(tag("", script)));
  assertNear((await result(page)).exact, [1, 2]);
  await until(page, ".provenance", /Line 3 is skipped/);
  await page.$eval("gradient-descent script", (script) => script.replaceChildren("x,y\n1,5\n,6\n,7\n2,10"));
  await until(page, ".provenance", /2 rows are skipped.*lines 3, 4/);
  assertNear((await result(page)).exact, [0, 5]);
});

test("a link cannot make a page fetch a table", async (t) => {
  const { page, site, requests } = await visit(t, post(""), { pages });
  for (const link of ["?src=houses.csv", "embed.html#src=houses.csv", "embed.html?data=houses.csv"]) {
    await page.goto(site.url + link);
    await ready(page);
  }
  assert.deepEqual(
    requests.filter((address) => new URL(address).pathname.endsWith(".csv")),
    [],
  );
});
