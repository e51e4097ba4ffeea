// Real browsers for the tests, on a built dist/.
//
//   const browser = await launch();                 // or launchFirefox(need(t, "Firefox")); see ../optional.js
//   const site = await serve({                      // every option may be left out; see scripts/server.js
//     base: "/blog/",
//     pages: { "mine.html": '<script type="module" src="descent.js"></script><gradient-descent></gradient-descent>' },
//     headers: (name) => (name.endsWith(".wasm") ? { "content-type": "text/plain" } : {}),
//   });
//   after(() => Promise.all([browser.close(), site.close()]));
//
//   test("it loads", async (t) => {
//     const { page, errors, requests } = await open(t, browser, `${site.url}mine.html`);
//     await page.click("gradient-descent >>> button");
//     assert.deepEqual(errors, []);
//   });
//
// A second `serve()` is another origin. One file runs alone with `node --test tests/browser/NAME.test.js`.
import puppeteer from "puppeteer-core";
import { setUpChromium } from "../../scripts/setup/chromium.js";

export { serve } from "../../scripts/server.js";

/** @param {string[]} [flags] More of Chromium's flags. */
export async function launch(flags = []) {
  // Puppeteer itself turns off sync, the first-run page and background networking.
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", ...flags];
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  // Readers' browsers cap the writes to their history, and Puppeteer would lift that cap.
  const ignoreDefaultArgs = ["--disable-ipc-flooding-protection"];
  return puppeteer.launch({ executablePath: await setUpChromium(), args, ignoreDefaultArgs });
}

/** @param {string} executablePath */
export function launchFirefox(executablePath) {
  return puppeteer.launch({ browser: "firefox", executablePath });
}

/**
 * Loads an address in a new tab, which closes when the test ends. `errors` collects console errors and uncaught
 * exceptions, and `requests` every address asked for.
 * @param {import("node:test").TestContext} t
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} url
 * @param {object} [options]
 * @param {import("puppeteer-core").Viewport} [options.viewport]
 * @param {(page: import("puppeteer-core").Page) => unknown} [options.prepare] Runs before the page loads.
 */
export async function open(t, browser, url, { viewport = { width: 1280, height: 900 }, prepare } = {}) {
  const page = await browser.newPage();
  t.after(() => browser.connected && !page.isClosed() && page.close());
  const errors = [];
  const requests = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("request", (request) => requests.push(request.url()));
  await page.setViewport(viewport);
  await prepare?.(page);
  await page.goto(url);
  return { page, errors, requests };
}
