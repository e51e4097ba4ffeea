import { existsSync } from "node:fs";
import { join } from "node:path";
import { ask, cacheDir, fail, install, say, which } from "../shell.js";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const usualPlaces = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
];

/**
 * Finds the browser for the tests, or installs one. CHROME_PATH chooses it.
 * @returns {Promise<string>} Its path.
 */
export async function setUpChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROME_PATH is ${chosen}, which does not exist`);
  return names.map(which).find(Boolean) ?? usualPlaces.find(existsSync) ?? installWithApt() ?? (await download());
}

/** @returns {string | undefined} */
function installWithApt() {
  if (process.getuid?.() !== 0 || !which("apt-get")) return undefined;
  install("apt's list of packages, to look for Chromium", "apt-get", ["update", "-qq"]);
  // Ubuntu has no such package.
  if (!ask("apt-cache", ["show", "chromium"])) return undefined;
  const args = ["install", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"];
  install("Chromium, with apt", "apt-get", args, { env: { DEBIAN_FRONTEND: "noninteractive" } });
  return which("chromium");
}

/** Downloads, once, the Chrome that this version of Puppeteer was made for. */
async function download() {
  const browsers = await import("@puppeteer/browsers");
  const { PUPPETEER_REVISIONS } = await import("puppeteer-core/internal/revisions.js");
  const chrome = { browser: "chrome", buildId: PUPPETEER_REVISIONS.chrome, cacheDir: join(cacheDir, "browsers") };
  const path = browsers.computeExecutablePath(chrome);
  if (existsSync(path)) return path;

  say(`installing Chrome ${chrome.buildId}, into ${chrome.cacheDir}`);
  const giveUp = (reason) => fail(`could not download Chrome: ${reason}. Install Chromium, or set CHROME_PATH`);
  const timer = setTimeout(giveUp, 10 * 60_000, "it took over ten minutes");
  await browsers.install(chrome).catch((error) => giveUp(error.message));
  clearTimeout(timer);
  return path;
}
