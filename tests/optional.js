// Programs that a few tests use and that `npm test` does not install. `.ci/run` does, so in CI none may be missing.
//
//   test("the script reproduces the run", (t) => {
//     const python = need(t, "Python with NumPy");
//     if (!python) return;
//   });
import { existsSync } from "node:fs";
import { ask, which } from "../scripts/shell.js";

const firefoxPlaces = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:/Program Files/Mozilla Firefox/firefox.exe",
];

const finders = {
  Firefox: () => process.env.FIREFOX_PATH ?? which("firefox-esr") ?? which("firefox") ?? firefoxPlaces.find(existsSync),
  Hugo: () => which("hugo"),
  // A package from apt is seen only by the system's own Python, which need not be first on the PATH.
  "Python with NumPy": () =>
    ["python3", "/usr/bin/python3", "python"].find((python) => ask(python, ["-c", "import numpy"]) !== undefined),
  "a Chinese font": () => process.platform !== "linux" || ask("fc-list", [":lang=zh"]),
};

/**
 * The program's path. Where it is missing, this marks the test as skipped, and the test should return.
 * @param {import("node:test").TestContext} t
 * @param {keyof typeof finders} name
 */
export function need(t, name) {
  const found = finders[name]();
  if (found) return found;
  if (process.env.CI === "true") throw new Error(`${name} is missing, and CI skips nothing`);
  t.skip(`${name} is not installed`);
}
