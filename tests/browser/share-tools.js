// What the tests of Share have in common.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drop, saved, until } from "./data.js";
import { launch, open, serve } from "./harness.js";

const WAYS = ["link", "tag", "iframe", "file", "picture", "numbers"];

/** Headers that would do harm as markup, as a spreadsheet formula or as code. */
export const HOSTILE_HEADERS = ['=1+1</script><img src=x onerror="hurt=1">', "'''\\\" & {{价格}} <!--"];
const quoted = HOSTILE_HEADERS.map((header) => `"${header.replaceAll('"', '""')}"`);
export const HOSTILE_TABLE = `${quoted}\r\n1,2.5\r\n\r\n2.5,4\r\n4,NA\r\n5,9\r\n7,12.5\r\n`;

/** A table that hardly compresses. */
export function noisyTable(rows) {
  return `a,b\n${Array.from({ length: rows }, (_, row) => `${Math.sin(row)},${Math.sin(row) + Math.cos(7 * row)}`).join("\n")}`;
}

export function inside(selector) {
  return `gradient-descent >>> ${selector}`;
}

/** A browser that takes the reserved names under example.org for this machine, so that a site here looks public. */
export async function setUp(options = { headers: { "access-control-allow-origin": "*" } }) {
  const browser = await launch(["--no-proxy-server", "--host-resolver-rules=MAP *.example.org 127.0.0.1"]);
  const site = await serve({ base: "/tools/descent/", ...options });
  const folder = mkdtempSync(join(tmpdir(), "descent-share-"));
  const session = await browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allowAndName",
    downloadPath: folder,
    eventsEnabled: true,
  });

  async function download(page, ending) {
    const button = await appear(page, `[data-download=${ending}][aria-disabled=false]`);
    const saved = new Promise((resolve) => {
      session.on("Browser.downloadProgress", ({ state, guid }) => state === "completed" && resolve(guid));
    });
    await button.click();
    return readFileSync(join(folder, await saved));
  }

  async function visit(t, address, options) {
    const opened = await open(t, browser, address, options);
    await ready(opened.page);
    return opened;
  }

  async function close() {
    await Promise.all([browser.close(), site.close()]);
    rmSync(folder, { recursive: true });
  }

  return { browser, folder, local: site.url, url: publicName(site.url, "demo"), download, visit, close };
}

export function publicName(url, name) {
  return url.replace("localhost", `${name}.example.org`);
}

export async function ready(page) {
  await page.waitForFunction(() => document.querySelector("gradient-descent")?.ready?.then(() => true));
}

/** Waits until the drawer speaks of the present scene and choices. */
export async function settled(page) {
  await ready(page);
  await appear(page, ".share[aria-busy=false]");
}

/** Opens Share if need be, picks a way out, and returns its text if it has any. */
export async function choose(page, way) {
  if (!(await page.$(inside(".share"))))
    await page.click(inside(":is([data-opens=share], [data-panel=share] summary)"));
  await settled(page);
  await page.click(inside(`.share .way button:nth-of-type(${WAYS.indexOf(way) + 1})`));
  return snippet(page);
}

export async function snippet(page) {
  await settled(page);
  return (await page.$(inside("#share-text")))?.evaluate((box) => box.value);
}

export function drawerText(page) {
  return page.$eval(inside(".share"), (share) => share.textContent);
}

/** What a page shows, for comparing with another. */
export function shown(page) {
  return page.$eval("gradient-descent", ({ result: { verdict, steps, theta }, display: { demo } }) => {
    const { views, runs, regression } = demo.model.report;
    return {
      verdict,
      steps,
      theta,
      views,
      runs: runs.length,
      lang: demo.look.words.code,
      headers: regression?.columns.map(({ name }) => name),
    };
  });
}

/** Drops a table on the page, as a file, and waits for its fit. */
export async function load(t, page, text) {
  await drop(page, "canvas", await saved(t, "dropped.csv", text));
  await until(page, ".provenance", /dropped\.csv/);
}

/** Only when it waits for something visible does Puppeteer poll on each frame, and so see into a shadow root. */
export function appear(page, selector) {
  return page.waitForSelector(inside(selector), { visible: true });
}
