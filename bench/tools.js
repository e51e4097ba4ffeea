// What the parts of the benchmark share.
import { build } from "esbuild";
import { serve } from "../tests/browser/harness.js";

/** With these, Chromium's clock ticks in 5 µs and not in 100. */
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/**
 * Minified, with the product left to load from dist/ as it does for a reader.
 * @param {import("esbuild").BuildOptions} input
 * @returns {Promise<string>}
 */
export async function bundle(input) {
  const options = { bundle: true, minify: true, format: "esm", write: false, external: ["/descent.js"] };
  return (await build({ ...options, ...input })).outputFiles[0].text;
}

/**
 * Calls `use` with a tab that has opened an address of dist/, and closes it afterwards.
 * @template T
 * @param {import("puppeteer-core").Browser} browser
 * @param {{ path: string, pages?: Record<string, string>, viewport?: import("puppeteer-core").Viewport, slowdown?: number }} setting
 * @param {(page: import("puppeteer-core").Page) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function inTab(browser, { path, pages, viewport = { width: 900, height: 800 }, slowdown }, use) {
  const [site, page] = await Promise.all([serve({ pages, headers }), browser.newPage()]);
  try {
    await page.setViewport(viewport);
    await page.emulateCPUThrottling(slowdown ?? null);
    await page.goto(site.url + path);
    return await use(page);
  } finally {
    await page.close();
    site.close();
  }
}

/**
 * The milliseconds that the main thread is busy during `work`, style, layout and paint included.
 * @param {import("puppeteer-core").Page} page
 * @param {() => Promise<unknown>} work
 */
export async function busyTime(page, work) {
  const before = await page.metrics();
  await work();
  return 1000 * ((await page.metrics()).TaskDuration - before.TaskDuration);
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

/** @param {number} value */
export function figure(value) {
  return Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en", { maximumFractionDigits: 3 });
}

/** @param {unknown[]} cells */
export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/** @param {string[]} names */
export function printHead(...names) {
  console.log();
  printRow(...names);
  printRow(...names.map(() => "---"));
}
