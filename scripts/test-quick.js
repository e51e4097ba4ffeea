// `npm run test:quick`: the checks to run after each edit. They need no browser.
import { check, runTests, testsIn } from "./checks.js";
import { setUp } from "./setup/index.js";
import { bin } from "./shell.js";

/** The module tests that are left to `npm test`. */
const slowTests = ["tests/module/package.test.js", "tests/module/strain.test.js"];

setUp();
check("Rust tests", "cargo", ["test", "--locked", "--quiet"]);

process.env.DESCENT_QUICK = "1";
const { build } = await import("./build/index.js");
await build();

check("tsc", process.execPath, [bin.tsc]);
const quickTests = testsIn("tests/module").filter((file) => !slowTests.includes(file));
runTests("module tests", quickTests);
