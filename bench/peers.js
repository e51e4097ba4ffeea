// The product beside its peers. The two sides take turns, and each round gives one ratio.
import { bundle, busyTime, figure, inTab, printHead, printRow, quantile } from "./tools.js";

const ROUNDS = 9;
const FRAMES = 20;

/** @param {import("puppeteer-core").Browser} browser */
export async function timePeers(browser) {
  const pages = {
    "duel.html": '<!doctype html><meta charset="utf-8"><script type="module" src="duels.js"></script>',
    "duels.js": await bundle({ entryPoints: ["bench/page/duels.js"] }),
  };
  /** @type {<T>(use: (page: import("puppeteer-core").Page) => Promise<T>) => Promise<T>} */
  const inFreshTab = (use) =>
    inTab(browser, { path: "duel.html", pages }, (page) =>
      page.waitForFunction("globalThis.duels").then(() => use(page)),
    );

  printHead("Work", "Peer", "Peer, ms", "descent, ms", "Ratio (least–most)", "Goal");
  const names = await inFreshTab((page) => page.evaluate(() => Object.keys(globalThis.duels)));
  for (const name of names.filter((name) => name.includes(process.env.ONLY ?? "")))
    await inFreshTab((page) => duel(page, name));
}

/**
 * @param {import("puppeteer-core").Page} page
 * @param {string} name
 */
async function duel(page, name) {
  const { peer, goal, isPerFrame } = await page.evaluate((name) => globalThis.prepare(name), name);
  /** @param {"ours" | "theirs"} side */
  const time = async (side) => {
    if (!isPerFrame) return page.evaluate((side) => globalThis.time(side), side);
    await page.evaluate((side) => globalThis.stage(side), side);
    return (await busyTime(page, () => page.evaluate((...args) => globalThis.animate(...args), side, FRAMES))) / FRAMES;
  };

  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) rounds.push({ theirs: await time("theirs"), ours: await time("ours") });
  // The first round only warms both sides up.
  rounds.shift();
  const remark = await page.evaluate(() => globalThis.agree());

  const median = (side) =>
    figure(
      quantile(
        rounds.map((round) => round[side]),
        0.5,
      ),
    );
  const ratios = rounds.map(({ ours, theirs }) => theirs / ours);
  const [least, middle, most] = [0, 0.5, 1].map((share) => quantile(ratios, share));
  const outcome = `${goal}×${middle < goal ? ", MISSED" : ""}`;
  const ratio = `**${figure(middle)}×** (${figure(least)}–${figure(most)})`;
  printRow(remark ? `${name}; ${remark}` : name, peer, median("theirs"), median("ours"), ratio, outcome);
}
