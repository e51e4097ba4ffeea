// PNG, SVG and GIF, as the browser decodes them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { appear, choose, HOSTILE_HEADERS, HOSTILE_TABLE, inside, ready, setUp, snippet } from "./share-tools.js";

const { local, url, download, visit, close } = await setUp();
after(close);

/** The size and frame count of an image, and how many pixels of its first two frames have the path's red. */
function decode(page, bytes, type) {
  return page.evaluate(
    async (base64, type) => {
      const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const found = { frames: decoder.tracks.selectedTrack.frameCount, red: [] };
      for (let frameIndex = 0; frameIndex < Math.min(found.frames, 2); frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data, width } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
        let red = 0;
        for (let at = 0; at < data.length; at += 4) if (data[at] > 180 && data[at + 1] < 80) red++;
        found.red.push(red);
        found.width = width;
        image.close();
      }
      return found;
    },
    bytes.toString("base64"),
    type,
  );
}

/** The texts in an SVG, which must be well formed. */
async function svgTexts(page, bytes) {
  const { texts, strangers } = await page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, "image/svg+xml");
    const texts = Array.from(svg.querySelectorAll("text"), (text) => text.textContent.trim());
    return { texts, strangers: svg.querySelectorAll("parsererror, script, img").length };
  }, String(bytes));
  assert.equal(strangers, 0);
  return texts.join(" ").replaceAll("\u00a0", " ");
}

for (const [lang, verdict] of [
  ["en", /Converged/],
  ["zh", /收敛/],
]) {
  test(`every view exports as PNG, SVG and GIF (${lang})`, async (t) => {
    const { page, errors } = await visit(t, `${local}?data=line-20&scale=standard&eta=0.9&theta=-5,0&lang=${lang}`);
    await choose(page, "picture");
    const drawings = new Set();
    for (const view of ["landscape", "surface", "data", "fit", "loss", "basins", "sweep"]) {
      await page.$eval("gradient-descent", (element, view) => element.setAttribute("views", view), view);
      await ready(page);
      const svg = await download(page, "svg");
      drawings.add(String(svg));
      assert.match(await svgTexts(page, svg), /θ = \(−5, 0\).*η = 0\.9/);
      assert.match(await svgTexts(page, svg), verdict);
      const png = await decode(page, await download(page, "png"), "image/png");
      assert.deepEqual([png.width, png.red[0] > 100], [1440, true], view);
      const gif = await decode(page, await download(page, "gif"), "image/gif");
      assert.deepEqual([gif.width, gif.frames > 3], [720, true], view);
      if (view === "landscape") assert.ok(gif.red[0] > gif.red[1], "the finished path comes first, then the start");
    }
    assert.equal(drawings.size, 7);
    assert.deepEqual(errors, []);
  });
}

test("headers stay text in an SVG, and the Markdown links back", async (t) => {
  const data = HOSTILE_TABLE.replace("&", "&\u0001");
  const { page } = await visit(t, `${url}#${new URLSearchParams({ data, views: "fit" })}`);
  await choose(page, "picture");
  assert.ok((await svgTexts(page, await download(page, "svg"))).includes(HOSTILE_HEADERS[0].slice(0, 17)));
  const [, link] = (await snippet(page)).match(
    /^\[!\[Gradient descent\. .+\]\(gradient-descent\.svg\)\]\(([^()\s]+)\)$/,
  );
  const linked = await visit(t, link);
  assert.equal(await linked.page.$eval("gradient-descent", (element) => element.getAttribute("data")), data);
});

test("a GIF shows progress and can be cancelled", async (t) => {
  const { page, errors } = await visit(t, `${local}?objective=rosenbrock&views=landscape,loss`);
  await choose(page, "picture");
  // Pressed from within the page, since a quick machine could finish before a click from outside arrived.
  const cancelled = page.waitForFunction(() => {
    const root = document.querySelector("gradient-descent").shadowRoot;
    const hasBegun = root.querySelector(".share progress")?.value > 0;
    if (hasBegun) root.querySelector(".share [name=cancel]").click();
    return hasBegun;
  });
  await page.click(inside("[data-download=gif]"));
  await cancelled;
  await appear(page, ".outcome::-p-text(Cancelled)");
  assert.equal(await page.$(inside(".share progress")), null);
  assert.deepEqual(errors, []);
});
