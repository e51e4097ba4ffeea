// `npm run bench [peers] [size] [features]`: times the product in one Chromium run. ONLY=text picks rows by name.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { install } from "../scripts/shell.js";
import { launch } from "../tests/browser/harness.js";
import { timeFeatures } from "./features.js";
import { timePeers } from "./peers.js";
import { weigh } from "./size.js";

if (!existsSync("bench/node_modules")) install("the peers", "npm", ["ci", "--prefix", "bench"]);

const parts = { peers: timePeers, size: weigh, features: timeFeatures };
const asked = process.argv.slice(2);
const browser = await launch(["--js-flags=--expose-gc"]);
try {
  console.log(`${await browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const [name, part] of Object.entries(parts)) if (asked.length === 0 || asked.includes(name)) await part(browser);
} finally {
  await browser.close();
}
