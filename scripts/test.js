// `npm test`: the quickest checks come first, and the first failure ends the run.
import { check, runTests, testsIn } from "./checks.js";
import { setUpChromium } from "./setup/chromium.js";
import { setUp } from "./setup/index.js";
import { wasmTarget } from "./setup/rust.js";
import { bin, fail } from "./shell.js";

/** Just above today's download, so that any growth is a decision. The goal is 240,000; docs/performance.md has the gap. */
const gzippedBudget = 362_000;

setUp();
process.env.CHROME_PATH = await setUpChromium();

check("rustfmt", "cargo", ["fmt", "--check"]);
check("rustfmt for the fuzz targets", "cargo", ["fmt", "--check", "--manifest-path", "tests/fuzz/Cargo.toml"]);
check("Biome", process.execPath, [bin.biome, "check", "--error-on-warnings"]);
check("clippy", "cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
check("clippy for the web", "cargo", ["clippy", "--locked", "--target", wasmTarget, "--", "-D", "warnings"]);
const fuzzCrate = ["--manifest-path=tests/fuzz/Cargo.toml", "--no-default-features", "--target-dir=target"];
check("clippy for the fuzz targets", "cargo", ["clippy", ...fuzzCrate, "--", "-D", "warnings"]);
process.env.RUSTDOCFLAGS = "-D warnings";
check("rustdoc", "cargo", ["doc", "--locked", "--no-deps"]);
check("Rust tests", "cargo", ["test", "--locked"]);

// What is measured and tested is what ships.
delete process.env.DESCENT_QUICK;
const { build } = await import("./build/index.js");
const size = await build();
if (size > gzippedBudget) fail(`a plain embed is ${size - gzippedBudget} bytes over its budget of ${gzippedBudget}`);

// The types of the Rust exports come from the build.
check("tsc", process.execPath, [bin.tsc]);

runTests("module and browser tests", ["tests/module", "tests/browser"].flatMap(testsIn));
