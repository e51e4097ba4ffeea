// `npm run pictures`: the README's screenshot, and its animation as Share exports it.
import { writeFileSync } from "node:fs";
import { choose, ready, setUp } from "../tests/browser/share-tools.js";
import { say } from "./shell.js";

const { browser, local, download, close } = await setUp();
const page = await browser.newPage();
await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "light" }]);
await page.setViewport({ width: 1200, height: 660, deviceScaleFactor: 1.5 });

await page.goto(`${local}?eta=0.8&lang=en`);
await ready(page);
await page.screenshot({ path: "docs/page.png" });

await page.goto(
  `${local}?objective=himmelblau&theta=-0.5,-0.7&eta=0.004&compare=optimizer=momentum;optimizer=adam%26eta=0.15&views=landscape&lang=en`,
);
await choose(page, "picture");
writeFileSync("docs/race.gif", await download(page, "gif"));

await close();
say("wrote docs/page.png and docs/race.gif");
