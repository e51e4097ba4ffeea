// `npm run gallery`: varied scenes on one sheet, at two widths and in both themes, to look at after a change.
import { mkdirSync } from "node:fs";
import { launch, serve } from "../tests/browser/harness.js";
import { SCENES } from "./gallery-scenes.js";
import { say } from "./shell.js";

const FOLDER = "build/gallery";
const LAYOUTS = { wide: { width: 640, columns: 4 }, narrow: { width: 340, columns: 8 } };

function sheet({ width, columns }) {
  const figure = ([title, options]) => {
    const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
    return `<div><b>${title}</b><gradient-descent controls="none" ${attributes.join(" ")}></gradient-descent></div>`;
  };
  return `<!doctype html><meta charset="utf-8"><script type="module" src="descent.js"></script>
    <style>
      html { color-scheme: light dark; font: 15px system-ui, sans-serif; }
      body { display: grid; grid-template-columns: repeat(${columns}, ${width}px); margin: 0; }
      div { height: ${width * 0.2 + 340}px; overflow: hidden; }
    </style>${SCENES.map(figure).join("")}`;
}

mkdirSync(FOLDER, { recursive: true });
const pages = Object.fromEntries(Object.entries(LAYOUTS).map(([name, layout]) => [`${name}.html`, sheet(layout)]));
const [browser, site] = await Promise.all([launch(), serve({ pages })]);
for (const [name, { width, columns }] of Object.entries(LAYOUTS)) {
  for (const theme of ["light", "dark"]) {
    const page = await browser.newPage();
    await page.setViewport({ width: width * columns, height: 900 });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
    await page.goto(`${site.url}${name}.html`);
    await page.setViewport({ width: width * columns, height: await page.evaluate(() => document.body.scrollHeight) });
    await page.$$eval("gradient-descent", (elements) => Promise.all(elements.map(({ ready }) => ready)));
    // Basin maps and sweeps go on sharpening for a moment.
    await new Promise((resolve) => setTimeout(resolve, 2000));
    await page.screenshot({ path: `${FOLDER}/${name}-${theme}.png` });
    await page.close();
  }
}
await Promise.all([browser.close(), site.close()]);
say(`wrote ${SCENES.length} scenes on each of four sheets in ${FOLDER}/`);
