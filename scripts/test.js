// `npm test`: the quickest checks come first, and the first failure ends the run.
import { existsSync, readdirSync } from "node:fs";
import { setUpChromium } from "./setup/chromium.js";
import { setUp } from "./setup/index.js";
import { wasmTarget } from "./setup/rust.js";
import { bin, fail, run, say } from "./shell.js";

/** Just above today's size, so that any growth is a decision. The goal is 120,000; docs/performance.md has the gap. */
const gzippedBudget = 172_000;

/**
 * @param {string} name
 * @param {string} program
 * @param {string[]} args
 */
function check(name, program, args) {
  say(name);
  run(program, args);
}

/** @param {string} folder */
function testsIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".test.js")).map((name) => `${folder}/${name}`);
}

setUp();
process.env.CHROME_PATH = await setUpChromium();

check("rustfmt", "cargo", ["fmt", "--check"]);
check("rustfmt for the fuzz targets", "cargo", ["fmt", "--check", "--manifest-path", "tests/fuzz/Cargo.toml"]);
check("Biome", process.execPath, [bin.biome, "check", "--error-on-warnings"]);
check("clippy", "cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
check("clippy for the web", "cargo", ["clippy", "--locked", "--target", wasmTarget, "--", "-D", "warnings"]);
check("Rust tests", "cargo", ["test", "--locked"]);

// What is measured and tested is what ships.
delete process.env.DESCENT_QUICK;
const { build } = await import("./build/index.js");
const size = await build();
if (size > gzippedBudget) fail(`a plain embed is ${size - gzippedBudget} bytes over its budget of ${gzippedBudget}`);

// The types of the Rust exports come from the build.
check("tsc", process.execPath, [bin.tsc]);

const tests = ["tests/module", "tests/browser"].flatMap(testsIn);
// Given no files, Node would go looking for some, and take this one for a test.
if (tests.length === 0) fail("tests/module and tests/browser hold no tests");
check("module and browser tests", process.execPath, ["--test", "--test-reporter=spec", ...tests]);
