// What every script shares: the project's folder as the working directory, and ways to run other programs.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

/** Tools are installed here, outside the checkout, so that every clone shares them. */
export const cacheDir = join(homedir(), ".cache", "descent");

/**
 * Progress goes to stderr, since `npm pack` builds too and its stdout is read by programs.
 * @param {string} message
 */
export function say(message) {
  console.error(`descent: ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Runs a program in view of the user, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (status !== 0) fail(`\`${program} ${args.join(" ")}\` failed${error ? `: ${error.message}` : ""}`);
}

/**
 * Says what is being installed and installs it, giving up if the network never answers.
 * @param {string} what
 * @param {string} program
 * @param {string[]} args
 * @param {{ minutes?: number, env?: NodeJS.ProcessEnv }} [options]
 */
export function install(what, program, args, { minutes = 10, env = {} } = {}) {
  say(`installing ${what}`);
  const stdio = ["ignore", process.stderr, process.stderr];
  run(program, args, { stdio, timeout: minutes * 60_000, env: { ...process.env, ...env } });
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined}
 */
export function ask(program, args, env = {}) {
  const options = { encoding: "utf8", maxBuffer: Infinity, env: { ...process.env, ...env } };
  const { status, stdout } = spawnSync(program, args, options);
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Where a program is on the PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function which(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

/** The npm packages' commands, as scripts for `node`, which starts them the same way on every system. */
export const bin = {
  biome: "node_modules/@biomejs/biome/bin/biome",
  tsc: "node_modules/typescript/bin/tsc",
  wasmOpt: "node_modules/binaryen/bin/wasm-opt",
};
