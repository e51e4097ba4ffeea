// Links, embeds and the HTML file: each is taken from Share and opened as its receiver would.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, serve } from "./harness.js";
import {
  appear,
  choose,
  drawerText,
  HOSTILE_HEADERS,
  HOSTILE_TABLE,
  inside,
  load,
  noisyTable,
  publicName,
  ready,
  settled,
  setUp,
  shown,
  snippet,
} from "./share-tools.js";

const { browser, folder, local, url, download, visit, close } = await setUp();
const posts = {};
const blog = await serve({ pages: posts });
after(() => Promise.all([close(), blog.close()]));

/** Publishes HTML on another site. */
function post(html, lang = "en") {
  const name = `post-${Object.keys(posts).length}.html`;
  posts[name] =
    `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Post</title><body style="margin:16px">${html}`;
  return publicName(blog.url, "blog") + name;
}

async function openFrame(t, html, viewport) {
  const { page } = await open(t, browser, post(html), { viewport });
  const frame = await (await page.$("iframe")).contentFrame();
  await ready(frame);
  return frame;
}

function openFile(t, name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return visit(t, pathToFileURL(join(folder, name)).href, { prepare: (page) => page.setOfflineMode(true) });
}

for (const lang of ["en", "zh"]) {
  test(`a link, a tag and an iframe restore every view, with pins and a table (${lang})`, async (t) => {
    const views = "landscape,surface,data,fit,loss,basins,sweep";
    const query = new URLSearchParams({ data: HOSTILE_TABLE, views, lang, compare: "eta=0.1;eta=0.2&theta=1,1" });
    const { page, errors } = await visit(t, `${url}#${query}`);
    const scene = await shown(page);
    assert.deepEqual([scene.views.join(), scene.runs, scene.headers], [views, 3, HOSTILE_HEADERS]);
    const link = await choose(page, "link");
    assert.match(link, /index\.html#[^?]*table=[\w-]+$/);
    assert.match(await drawerText(page), /table is in the link|数据就在链接里/);
    const [tag, iframe] = [await choose(page, "tag"), await choose(page, "iframe")];
    assert.equal(tag.split("\n").length, 2);
    assert.doesNotMatch(tag, /\{\{/);

    assert.deepEqual(await shown((await visit(t, link)).page), scene);
    const embedded = await visit(t, post(tag, lang));
    assert.deepEqual(await shown(embedded.page), scene);
    assert.equal(await embedded.page.$("img"), null);
    assert.deepEqual(await shown(await openFrame(t, iframe)), scene);
    assert.deepEqual([...errors, ...embedded.errors], []);
  });
}

test("the blogger picks how much to embed, and a refused option stays behind", async (t) => {
  const { page } = await visit(t, `${url}?theta=1&eta=fast`);
  assert.match(await choose(page, "tag"), /<gradient-descent theta="1">Gradient descent\./);
  await page.click(inside(".extent button:nth-of-type(2)"));
  assert.match(
    await snippet(page),
    /<gradient-descent theta="1" loss-axis="linear" views="landscape,loss,maths">Gradient descent\./,
  );
  await page.click(inside(".extent button"));
  await page.click(inside(".share [name=autoplay]"));
  assert.match(await snippet(page), /<gradient-descent theta="1" autoplay>/);
  await page.click(inside(".extent button:nth-of-type(3)"));
  assert.match(await snippet(page), /controls="all"/);
});

test("an embed starts with the first screen's views, or with those chosen, and a tall frame is pointed out", async (t) => {
  const { page } = await visit(t, `${url}?data=line-20`);
  assert.match(await choose(page, "tag"), / views="landscape,fit">/);
  await page.$eval("gradient-descent", (element) => element.setAttribute("views", "landscape,fit,loss,steps"));
  assert.match(await choose(page, "iframe"), /views=landscape,fit,loss,steps/);
  assert.match(await drawerText(page), /This frame is 1,\d{3} px tall/);
  await page.click(inside(".extent button"));
  assert.doesNotMatch(await snippet(page), /views=/);
  assert.doesNotMatch(await drawerText(page), /px tall/);
});

test("an iframe has a title, and needs no scrolling on a phone or a desktop", async (t) => {
  for (const query of ["views=landscape&eta=1.1", "lesson=fit-20&lang=zh", "lesson=three-rates"]) {
    const iframe = await choose((await visit(t, `${url}?${query}`)).page, "iframe");
    assert.match(iframe, /title="(Gradient descent|梯度下降)/);
    for (const width of [320, 1100]) {
      const frame = await openFrame(t, iframe, { width, height: 800 });
      await frame.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
    }
  }
});

test("in a post, Share points to the module's files and not to the post", async (t) => {
  const { page } = await visit(
    t,
    post(
      `<script type="module" src="${url}descent.js"></script><gradient-descent eta="0.3" controls="share"></gradient-descent>`,
    ),
  );
  assert.equal(await choose(page, "link"), `${url}index.html?eta=0.3&views=landscape`);
  assert.match(
    String(await download(page, await choose(page, "file").then(() => "html"))),
    /<gradient-descent eta="0.3"/,
  );
});

test("in a sandbox, Copy leaves the text selected", async (t) => {
  const frame = await openFrame(
    t,
    `<iframe sandbox="allow-scripts" height="800" width="700" src="${url}embed.html?controls=share"></iframe>`,
  );
  const link = await choose(frame, "link");
  await frame.click(inside(".share [name=copy]"));
  await appear(frame, ".outcome::-p-text(selected)");
  assert.equal(
    await frame.$eval(inside("#share-text:focus"), (box) => box.value.slice(box.selectionStart, box.selectionEnd)),
    link,
  );
});

test("on localhost there is no snippet until a public address is given", async (t) => {
  const { page, requests } = await visit(t, `${local}?eta=0.3`);
  await browser
    .defaultBrowserContext()
    .overridePermissions(new URL(local).origin, ["clipboard-read", "clipboard-sanitized-write"]);
  for (const way of ["tag", "iframe", "link"]) assert.equal(await choose(page, way), undefined);
  assert.match(await drawerText(page), /your own computer.*dist\//s);
  const linkFor = async (address) => {
    await page.click(inside("#share-folder"), { count: 3 });
    await page.keyboard.sendCharacter(address);
    await page.keyboard.press("Enter");
    return snippet(page);
  };
  const closed = ["192.168.1.4", "10.0.0.2:8000", "172.20.0.1", "[::1]", "[fd00::1]", "laptop", "laptop.local"];
  for (const address of [...closed.map((host) => `http://${host}/`), "file:///dist/", "nonsense"]) {
    assert.equal(await linkFor(address), undefined, address);
  }
  const link = await linkFor("https://example.org/demo");
  assert.equal(link, "https://example.org/demo/index.html?eta=0.3");
  await page.click(inside(".share [name=copy]"));
  await appear(page, ".outcome::-p-text(Copied)");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  assert.ok(requests.every((request) => request.startsWith(local) || request.startsWith("data:")));
});

test("Share notices a host that lacks CORS headers, or the rest of dist/", async (t) => {
  const [plain, bare] = [await serve(), await serve({ pages: { "descent.js": null } })];
  t.after(() => [plain.close(), bare.close()]);
  const { page } = await visit(t, publicName(plain.url, "plain"));
  await choose(page, "tag");
  assert.match(await drawerText(page), /Access-Control-Allow-Origin/);
  const alone = await visit(t, `${publicName(bare.url, "bare")}standalone.html`);
  assert.equal(await choose(alone.page, "link"), undefined);
  assert.match(await drawerText(alone.page), /other files are not beside/);
});

test("the HTML file opens from disk with no network, and can save itself again", async (t) => {
  const { page } = await visit(t, `${url}?lang=zh`);
  await load(t, page, HOSTILE_TABLE);
  await choose(page, "file");
  const [scene, bytes] = [await shown(page), await download(page, "html")];
  const first = await openFile(t, "first.html", bytes);
  assert.deepEqual(await shown(first.page), scene);
  assert.deepEqual(scene.headers, HOSTILE_HEADERS);
  assert.equal(await first.page.evaluate(() => globalThis.hurt ?? document.querySelector("img")), null);
  assert.equal(await choose(first.page, "link"), undefined);

  await first.page.$eval("gradient-descent", (element) => element.setAttribute("eta", "0.05"));
  await choose(first.page, "file");
  const [changed, again] = [await shown(first.page), await download(first.page, "html")];
  assert.notDeepEqual(changed, scene);
  assert.ok(Math.abs(again.length - bytes.length) < 500);
  const second = await openFile(t, "second.html", again);
  assert.deepEqual(await shown(second.page), changed);
  assert.deepEqual([...first.errors, ...second.errors], []);
  assert.deepEqual(
    [...first.requests, ...second.requests].filter((request) => /^http/.test(request)),
    [],
  );
});

test("a table that is too big for a link goes in the file, and the address owns up", async (t) => {
  for (const rows of [4_000, 30_000]) {
    const { page } = await visit(t, url);
    await load(t, page, noisyTable(rows));
    assert.equal(await choose(page, "link"), undefined);
    assert.match(await drawerText(page), /too big for a link.*60,000/);
    await page.waitForFunction(() => location.hash.endsWith("table=too-large-for-a-link"));
    const scene = await shown(page);
    const saved = await openFile(t, `${rows}.html`, await download(page, "html"));
    assert.deepEqual(await shown(saved.page), scene);
    await saved.page.$eval("gradient-descent", (element) => element.setAttribute("at-step", "0"));
    await saved.page.waitForFunction(() => location.hash.endsWith("table=too-large-for-a-link"));
    await saved.page.reload();
    await ready(saved.page);
    assert.deepEqual(await shown(saved.page), scene);
  }
});

test("the drawer fits 320 px, passes axe and works under a strict CSP", async (t) => {
  const policy = "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'";
  const strict = await serve({ headers: { "content-security-policy": policy } });
  t.after(strict.close);
  for (const address of [`${strict.url}?lang=zh&theme=dark`, publicName(strict.url, "strict")]) {
    const { page, errors } = await visit(t, address, { viewport: { width: 320, height: 700 } });
    await page.evaluate(readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8"));
    for (const way of ["iframe", "numbers", "picture"]) {
      await choose(page, way);
      const { violations } = await page.evaluate(() =>
        axe.run(
          { fromShadowDom: ["gradient-descent", ".share"] },
          { preload: false, runOnly: ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"] },
        ),
      );
      assert.deepEqual(violations, []);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 320);
    }
    await download(page, "png");
    await choose(page, "file");
    await download(page, "html");
    await settled(page);
    assert.deepEqual(errors, []);
  }
});
