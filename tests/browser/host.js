// Stand-in blog posts, and ways to look at the demos in them.
import { after } from "node:test";
import axe from "axe-core";
import { launch, open, serve } from "./harness.js";

export const SCRIPT = '<script type="module" src="descent.js"></script>';
export const PHONE = { width: 375, height: 720, isMobile: true, hasTouch: true };
export const FAR_DOWN = '<div style="height: 3000px"></div>';

export const tag = (attributes = "", content = "") => `<gradient-descent ${attributes}>${content}</gradient-descent>`;

export function post(body, head = SCRIPT, lang = "en") {
  return `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>A post</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">${head}<body><main>${body}</main></body></html>`;
}

/**
 * Starts a browser for one file's tests. `visit(t, html, options)` serves a post beside dist/, opens it, and waits for
 * its demos unless `waits` is false. The options are those of `serve` and `open`.
 */
export async function startVisits() {
  const browser = await launch();
  after(() => browser.close());
  async function visit(t, html, { viewport, prepare, waits = true, pages, ...hosting } = {}) {
    const site = await serve({ ...hosting, pages: { "mine.html": html, ...pages } });
    t.after(site.close);
    const tab = await open(t, browser, `${site.url}mine.html`, { viewport, prepare });
    if (waits) await ready(tab.page);
    return { ...tab, site };
  }
  return { browser, visit };
}

export function ready(page) {
  return page.evaluate(async () => {
    await customElements.whenDefined("gradient-descent");
    await Promise.all([...document.querySelectorAll("gradient-descent")].map((demo) => demo.ready));
  });
}

/** Lets observers report, and the demos answer them. */
export function frames(page, count = 4) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

export const verdict = (page) => page.$eval("gradient-descent >>> .verdict", (node) => node.textContent.trim());
export const option = (page, name) => page.$eval("gradient-descent", (demo, name) => demo.getAttribute(name), name);

export function untilVerdict(page, pattern) {
  const matches = (source) =>
    new RegExp(source).test(
      document.querySelector("gradient-descent").shadowRoot.querySelector(".verdict")?.textContent,
    );
  return page.waitForFunction(matches, {}, pattern.source);
}

/** Waits until a demo's first canvas holds a `#rrggbb` colour: by default, that of the path. */
export function untilPainted(page, colour = "#d42a1c", selector = "gradient-descent") {
  const holds = (colour, selector) => {
    const canvas = document.querySelector(selector).shadowRoot?.querySelector("canvas");
    if (!canvas) return false;
    const { buffer } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const [pixel] = new Uint32Array(
      Uint8Array.from(`${colour}ff`.match(/\w\w/g), (byte) => Number(`0x${byte}`)).buffer,
    );
    return new Uint32Array(buffer).includes(pixel);
  };
  return page.waitForFunction(holds, { polling: 50 }, colour, selector);
}

/** Collects the `detail` of every `change` that reaches the document, in `window.changes`. */
export function recordChanges(page) {
  return page.evaluateOnNewDocument(() => {
    window.changes = [];
    document.addEventListener("change", (event) => changes.push(event.detail));
  });
}

/** What axe-core finds against WCAG 2.2 AA. */
export async function faults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] }),
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
