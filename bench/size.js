// What a post with one demo downloads before it draws, beside the libraries that would do the same job.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle, figure, inTab, printHead, printRow } from "./tools.js";

/** Only what the job needs is imported, so that the bundler can leave out the rest. */
const PEERS = `
  export { default as plot } from "function-plot";
  export { compile, derivative } from "mathjs";
  export { parse } from "papaparse";
  export { contours } from "d3-contour";
  export { gradientDescent } from "fmin/src/gradientDescent.js";`;

/** @param {import("puppeteer-core").Browser} browser */
export async function weigh(browser) {
  const pages = { "one.html": '<script type="module" src="descent.js"></script><gradient-descent></gradient-descent>' };
  const files = await inTab(browser, { path: "one.html", pages }, (page) =>
    page.evaluate(async () => {
      await document.querySelector("gradient-descent").ready;
      return performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
    }),
  );
  const kilobytes = (content) => gzipSync(content).length / 1000;
  const ours = files
    .filter((file) => file !== "/favicon.ico")
    .reduce((sum, file) => sum + kilobytes(readFileSync(`dist${file}`)), 0);
  const theirs = kilobytes(await bundle({ stdin: { contents: PEERS, resolveDir: "bench" } }));
  printHead("Download, gzipped", "Peers, KB", "descent, KB", "Share", "Goal");
  printRow(
    "A post with one demo",
    figure(theirs),
    figure(ours),
    `${Math.round((100 * ours) / theirs)}%`,
    `240 KB${ours > 240 ? ", MISSED" : ""}`,
  );
}
