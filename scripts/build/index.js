import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { say } from "../shell.js";
import { writeDevelopmentModule, writeModules, writePageModule, writeStyles } from "./bundles.js";
import { writePages } from "./pages.js";
import { writeTypes } from "./types.js";
import { buildBindings, writeWasm } from "./wasm.js";

/**
 * Writes dist/ afresh.
 * @returns {Promise<number>} The gzipped bytes that a plain embed downloads.
 */
export async function build() {
  buildBindings();
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  writeWasm();
  const scripts = await writeModules();
  await writePageModule();
  await writeDevelopmentModule();
  await writeStyles();
  await writePages();
  writeTypes();
  return reportSize([...scripts, "dist/descent.wasm"]);
}

/** @param {string[]} files */
function reportSize(files) {
  const sizes = files.map((file) => gzipSync(readFileSync(file)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  const parts = files.map((file, i) => `${basename(file)} ${sizes[i].toLocaleString("en")}`);
  say(`built dist/; a plain embed downloads ${total.toLocaleString("en")} bytes gzipped (${parts.join(", ")})`);
  return total;
}
