// Every other feature, on the full page at a phone's size, and also with the CPU slowed to a phone's pace.
import { choose, setUp } from "../tests/browser/share-tools.js";
import { busyTime, figure, inTab, printHead, printRow, quantile } from "./tools.js";

const viewport = { width: 390, height: 800, deviceScaleFactor: 2 };
const SLOWDOWN = 4;
const MOVES = 40;
const ROUNDS = 3;

/** @param {number[]} values */
const median = (values) => figure(quantile(values, 0.5));
/** @param {number[]} tasks The browser reports none under 50 ms. */
const worst = (tasks) => Math.max(...tasks) || "< 50";

/** Scenes in which the main picture is dragged across. */
const drags = {
  "Quadratic, 45 steps": "",
  "Quadratic, 10,000 bounces": "eta=1",
  "Quadratic, with the step table": "eta=0.001&views=landscape,steps",
  "A formula with sin and exp, 10,000 steps": "formula=sin(3x)*exp(-x^2/9)&eta=0.0001",
  "20 points": "data=line-20",
  "100,000 points": "data=noisy-100&points=100000",
  "Mini-batches of 16, 10,000 steps": "data=noisy-100&batch=16",
  ...Object.fromEntries(
    ["gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam"].map((optimizer) => [
      `Rosenbrock with ${optimizer}`,
      `objective=rosenbrock&eta=0.0005&optimizer=${optimizer}`,
    ]),
  ),
  "Six runs compared":
    "objective=himmelblau&compare=eta=0.001;eta=0.01;optimizer=adam;optimizer=momentum;optimizer=rmsprop",
  "1,000 restarts": "objective=rastrigin&restarts=1000&theta=1,1",
  "3-D rotation": "objective=himmelblau&views=surface",
  "The start, on a basin map": "objective=rastrigin&views=basins",
  "The start, with a sweep": "objective=himmelblau&views=landscape,sweep",
  "η on a sweep, with a basin map": "objective=himmelblau&views=sweep,basins",
};

const head = '<!doctype html><meta name="viewport" content="width=device-width">';
const pages = {
  "one.html": `${head}<script type="module" src="descent.js"></script><gradient-descent></gradient-descent>`,
  "bare.html": `${head}<canvas style="width:374px" width="748" height="960"></canvas><p></p><script>
    const pen = document.querySelector("canvas").getContext("2d");
    onpointermove = ({ x, y }) => requestAnimationFrame(() => {
      pen.clearRect(0, 0, 748, 960);
      pen.fillRect(2 * x, 2 * y, 9, 9);
      document.querySelector("p").textContent = x;
    });</script>`,
};

const paths = {
  "A plain embed": "one.html",
  ...Object.fromEntries(Object.entries(drags).map(([name, query]) => [name, `index.html?${query}`])),
};

const exported = { "45 steps": "views=landscape", "10,000 steps, three views": "data=noisy-100&batch=16" };
const formats = { png: "picture", svg: "picture", gif: "picture", csv: "numbers", html: "file" };

/** @param {import("puppeteer-core").Browser} browser */
export async function timeFeatures(browser) {
  const chosen = Object.entries(paths).filter(([name]) => name.includes(process.env.ONLY ?? ""));
  const rows = chosen.map(() => []);
  // Whole rounds, so that a busy spell on the machine does not fall on one row alone.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [row, [, path]] of chosen.entries()) {
      const setting = { path, pages, viewport };
      const [drawn, move] = await inTab(browser, setting, drag);
      const [, slowed, longest] = await inTab(browser, { ...setting, slowdown: SLOWDOWN }, drag);
      // The floor is taken beside each row, since the machine's pace drifts.
      const [, floor] = await inTab(browser, { ...setting, path: "bare.html", slowdown: SLOWDOWN }, drag);
      rows[row].push([drawn, move, slowed, floor, slowed / floor, longest]);
    }
  }
  printHead("Drag", "First drawing, ms", "Each move, ms", "Slowed", "Floor", "Ratio (least–most)", "Longest task");
  for (const [row, [name]] of chosen.entries()) {
    const [drawn, move, slowed, floor, ratio, longest] = [0, 1, 2, 3, 4, 5].map((column) =>
      rows[row].map((round) => round[column]),
    );
    const spread = `${median(ratio)}× (${figure(Math.min(...ratio))}–${figure(Math.max(...ratio))})`;
    printRow(name, median(drawn), median(move), median(slowed), median(floor), spread, worst(longest));
  }
  if (!process.env.ONLY) await timeExports();
}

async function timeExports() {
  const { browser, local, download, close } = await setUp();
  printHead("Export, slowed: ms (longest task)", ...Object.keys(formats));
  for (const [name, query] of Object.entries(exported)) {
    const page = await browser.newPage();
    await page.setViewport(viewport);
    await page.goto(`${local}?${query}`);
    await page.$eval("gradient-descent", (demo) => demo.ready);
    await page.emulateCPUThrottling(SLOWDOWN);
    const cells = [];
    for (const [ending, way] of Object.entries(formats)) {
      await choose(page, way);
      const begin = performance.now();
      const longest = await longestTask(page, () => download(page, ending));
      cells.push(`${figure(performance.now() - begin)} (${worst([longest])})`);
    }
    printRow(name, ...cells);
  }
  await close();
}

/**
 * Runs `work`, and says how long its longest task was.
 * @param {import("puppeteer-core").Page} page
 * @param {() => Promise<unknown>} work
 */
async function longestTask(page, work) {
  await page.evaluate(() => {
    globalThis.longest = 0;
    new PerformanceObserver((tasks) => {
      globalThis.longest = Math.max(globalThis.longest, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
  });
  await work();
  return page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(globalThis.longest), 50)));
}

/** @param {import("puppeteer-core").Page} page */
async function drag(page) {
  const drawn = await page.evaluate(() =>
    Promise.resolve(document.querySelector("gradient-descent")?.ready).then(() => performance.now()),
  );
  const { x, y, width, height } = await (await page.$("canvas, gradient-descent >>> canvas")).boundingBox();
  const sweepAcross = async (from, to) => {
    for (let move = 0; move < MOVES; move++) {
      const share = from + ((to - from) * move) / MOVES;
      await page.mouse.move(x + share * width, y + (0.3 + 0.3 * share) * height);
    }
  };
  await page.mouse.move(x + 0.8 * width, y + 0.5 * height);
  await page.mouse.down();
  // The way out lets the maps sharpen and the engine warm up. The way back is timed.
  await sweepAcross(0.8, 0.25);
  let busy = 0;
  const longest = await longestTask(page, async () => {
    busy = await busyTime(page, () => sweepAcross(0.26, 0.81));
  });
  return [drawn, busy / MOVES, longest];
}
