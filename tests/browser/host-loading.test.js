// However a blog serves the files, the demo either loads or says why not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "./harness.js";
import { FAR_DOWN, post, SCRIPT, startVisits, tag, untilPainted, verdict } from "./host.js";

const { visit } = await startVisits();
const FALLBACK = '<p id="fallback">A picture of it.</p>';

const showsFallback = (page) => page.$eval("#fallback", (node) => node.checkVisibility());
const failure = (page) => page.$eval("gradient-descent >>> [role=alert]", (node) => node.textContent);

test("a strict CSP is never violated, whatever is shown", async (t) => {
  const views = "landscape,surface,fit,loss,basins,sweep,maths,steps,result";
  const demo = tag(`data="line-20" controls="all" views="${views}" compare="eta=0.001"`, FALLBACK);
  const { page, errors } = await visit(t, post(demo, `<link rel="stylesheet" href="descent.css">${SCRIPT}`), {
    headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
    prepare: (page) =>
      page.evaluateOnNewDocument(() => {
        window.violations = [];
        addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));
      }),
  });
  await untilPainted(page);
  for (const summary of await page.$$("gradient-descent >>> summary")) await summary.click();
  await page.$eval("gradient-descent", (demo) => demo.ready);
  assert.deepEqual([await page.evaluate("violations"), errors, await showsFallback(page)], [[], [], false]);
});

test("a CSP that forbids WebAssembly is named, and the tag's content stays", async (t) => {
  const headers = { "content-security-policy": "default-src 'self'" };
  const { page } = await visit(t, post(tag("", FALLBACK)), { headers });
  assert.match(await failure(page), /Content-Security-Policy.*'wasm-unsafe-eval'/);
  assert.ok(await showsFallback(page));
});

test("a missing wasm file is named in the page's language", async (t) => {
  const { page } = await visit(t, post(tag("", FALLBACK), SCRIPT, "zh-CN"), { pages: { "descent.wasm": null } });
  assert.match(await failure(page), /无法加载.*descent\.wasm.*404/);
  assert.ok(await showsFallback(page));
  assert.equal(await page.$eval("gradient-descent", (demo) => demo.result), undefined);
});

test("without WebAssembly or without scripts, the tag's content stays", async (t) => {
  const html = post(tag("", FALLBACK));
  const prepare = (page) => page.evaluateOnNewDocument("delete window.WebAssembly");
  const { page } = await visit(t, html, { prepare });
  assert.match(await failure(page), /does not run WebAssembly/);
  assert.ok(await showsFallback(page));
  const plain = await visit(t, html, { waits: false, prepare: (page) => page.setJavaScriptEnabled(false) });
  assert.ok(await showsFallback(plain.page));
});

test("it loads under a sub-path, with the wasm served as text, and asks only for its own files", async (t) => {
  const headers = (name) => (name.endsWith(".wasm") ? { "content-type": "text/plain" } : {});
  const { page, errors, requests, site } = await visit(t, post(tag('controls="all"')), { base: "/a/b/", headers });
  await untilPainted(page);
  const others = requests.filter((url) => !url.startsWith(site.url) && !url.endsWith("/favicon.ico"));
  assert.deepEqual([errors, others], [[], []]);
});

test("the script may come from another origin, and more than once", async (t) => {
  const library = await serve({ headers: { "access-control-allow-origin": "*" } });
  t.after(library.close);
  const scripts = [`${library.url}descent.js`, `${library.url}descent.js?v=2`, "descent.js"]
    .map((url) => `<script type="module" src="${url}"></script>`)
    .join("");
  const { page, errors, requests } = await visit(t, post(tag('views="landscape,result"'), scripts));
  await untilPainted(page);
  assert.ok(await page.$("gradient-descent >>> table"));
  assert.deepEqual([errors, requests.filter((url) => url.endsWith(".wasm"))], [[], [`${library.url}descent.wasm`]]);
});

test("ready settles off screen, hidden, at no width and outside the document", async (t) => {
  const body = `${tag("hidden")}<div style="width: 0">${tag('views="basins,loss,steps"')}</div>${FAR_DOWN}${tag('id="far"')}`;
  const { page, errors } = await visit(t, post(body, `<link rel="stylesheet" href="descent.css">${SCRIPT}`));
  await untilPainted(page, undefined, "#far");
  assert.equal(await page.$eval("[hidden]", (demo) => demo.offsetHeight), 0);
  const steps = await page.evaluate(async () => {
    const loose = document.createElement("gradient-descent");
    await loose.ready;
    return [...document.querySelectorAll("gradient-descent"), loose].map((demo) => demo.result.steps);
  });
  assert.deepEqual([steps, errors], [[45, 45, 45, 45], []]);
});

test("createElement works, and result follows an attribute at once", async (t) => {
  const { page } = await visit(t, post(""));
  const verdicts = await page.evaluate(async () => {
    const demo = document.createElement("gradient-descent");
    demo.setAttribute("eta", "1");
    document.body.append(demo);
    await demo.ready;
    const before = demo.result.verdict;
    demo.setAttribute("eta", "1.1");
    return [before, demo.result.verdict];
  });
  assert.deepEqual(verdicts, ["oscillating", "diverged"]);
  await page.$eval("gradient-descent", (demo) => demo.ready);
  assert.match(await verdict(page), /Diverged/);
});

test("off screen, a panel that arrives late and a changed option both reach the words", async (t) => {
  const { page } = await visit(t, post(FAR_DOWN + tag('views="result"')), { waits: false });
  const tableSays = (word) =>
    document.querySelector("gradient-descent").shadowRoot?.querySelector("table")?.textContent.includes(word);
  await page.waitForFunction(tableSays, {}, "converged");
  await page.$eval("gradient-descent", (demo) => demo.setAttribute("eta", "1.1"));
  await page.waitForFunction(tableSays, {}, "diverged");
  assert.equal(await page.evaluate(tableSays, "converged"), false);
  assert.match(await verdict(page), /^Diverged/);
  const isOffScreen = await page.$eval("gradient-descent", (demo) => demo.getBoundingClientRect().top > innerHeight);
  assert.ok(isOffScreen);
});

test("the words of a refusal are fetched only when there is one, and are there once ready settles", async (t) => {
  const { page, requests } = await visit(t, post(tag()));
  const scripts = () => requests.filter((url) => url.endsWith(".js")).length;
  assert.equal(scripts(), 2);
  const message = await page.$eval("gradient-descent", async (demo) => {
    demo.setAttribute("eta", "0");
    await demo.ready;
    return demo.shadowRoot.querySelector(".refusal").textContent;
  });
  assert.equal(message, "It must be above 0, but is 0.");
  assert.ok(scripts() > 2);
});

test("beside an element that has loaded, init still brings the words of the module's errors", async (t) => {
  const { page } = await visit(t, post(tag()));
  const message = await page.evaluate(async () => {
    const { init, run } = await import("./descent.js");
    await init();
    return Promise.resolve({ eta: 0 })
      .then(run)
      .catch((error) => error.message);
  });
  assert.equal(message, "eta: It must be above 0, but is 0.");
});

test("a reader who has gone offline is still told why a value is refused", async (t) => {
  const { page } = await visit(t, post(tag()));
  await page.setOfflineMode(true);
  await page.locator("gradient-descent >>> #eta").fill("-1");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.querySelector("gradient-descent").shadowRoot.querySelector(".refusal"));
  assert.equal(await failure(page), "eta: not above zero [-1]");
});
