import { existsSync, readFileSync } from "node:fs";
import { install } from "../shell.js";

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** Installs the npm packages, unless they are there at the lock file's versions. */
export function setUpPackages() {
  const { packages } = readJson("package-lock.json");
  const upToDate = Object.keys(packages[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    return (
      existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === packages[folder].version
    );
  });
  if (upToDate) return;

  // With scripts on, `npm ci` would run `prepare`, which comes back here.
  // The other flags undo what an outer npm passes down, as in `npm pack --dry-run`.
  const args = ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run"];
  const npm = process.env.npm_execpath;
  install("the npm packages", npm ? process.execPath : "npm", npm ? [npm, ...args] : args);
}
