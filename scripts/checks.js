// What `npm test` and `npm run test:quick` share.
import { readdirSync } from "node:fs";
import { fail, run, say } from "./shell.js";

/**
 * Announces a check and runs it. A failure ends the script.
 * @param {string} name
 * @param {string} program
 * @param {string[]} args
 */
export function check(name, program, args) {
  say(name);
  run(program, args);
}

/** @param {string} folder */
export function testsIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  return names.map((name) => `${folder}/${name}`);
}

/**
 * @param {string} name
 * @param {string[]} files
 */
export function runTests(name, files) {
  // Given no files, Node would go looking for some, and take scripts/test.js for one.
  if (files.length === 0) fail(`there are no ${name}`);
  check(name, process.execPath, ["--test", "--test-reporter=spec", ...files]);
}
