import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, cacheDir, fail, install, which } from "../shell.js";

export const wasmTarget = "wasm32-unknown-unknown";

const versionToInstall = "1.96.0";
const oldestVersion = readFileSync("Cargo.toml", "utf8").match(/^rust-version = "(.+)"/m)[1];

// A toolchain is the environment variables that select it.
const condaDir = join(cacheDir, "rust");
const condaBin = join(condaDir, process.platform === "win32" ? "Library/bin" : "bin");
const fromConda = { PATH: condaBin + delimiter + process.env.PATH };
const fromRustup = { RUSTUP_HOME: join(cacheDir, "rustup"), RUSTUP_TOOLCHAIN: versionToInstall };
const usersOwn = {};

/**
 * Selects a Rust that can build for the web, for this process and its children, installing one if need be.
 * @param {{ linters: boolean }} needs Whether clippy and rustfmt must be there too.
 */
export function setUpRust({ linters }) {
  // Otherwise a mere `rustc --version` can start a download.
  process.env.RUSTUP_AUTO_INSTALL = "0";
  const find = () => [usersOwn, fromConda, fromRustup].find((toolchain) => isComplete(toolchain, linters));
  let toolchain = find();
  if (!toolchain) {
    installRust();
    toolchain = find() ?? fail(`Rust was installed, but it cannot build for ${wasmTarget}`);
  }
  Object.assign(process.env, toolchain);
}

/** @param {NodeJS.ProcessEnv} toolchain */
function isRecent(toolchain) {
  const version = ask("rustc", ["--version"], toolchain)?.split(" ")[1];
  return version !== undefined && version.localeCompare(oldestVersion, "en", { numeric: true }) >= 0;
}

/**
 * @param {NodeJS.ProcessEnv} toolchain
 * @param {boolean} linters
 */
function isComplete(toolchain, linters) {
  if (toolchain.RUSTUP_HOME && !existsSync(toolchain.RUSTUP_HOME)) return false;
  return (
    isRecent(toolchain) &&
    existsSync(ask("rustc", ["--print", "target-libdir", "--target", wasmTarget], toolchain) ?? "") &&
    (!linters || ["clippy", "fmt"].every((tool) => ask("cargo", [tool, "--version"], toolchain)))
  );
}

/** conda-forge comes before rustup, which waits in silence on a network that only reaches package mirrors. */
function installRust() {
  const what = `Rust ${versionToInstall} with the ${wasmTarget} target, into ${cacheDir}`;
  if (which("micromamba")) {
    const packages = ["rust", `rust-std-${wasmTarget}`].map((name) => `${name}=${versionToInstall}`);
    install(what, "micromamba", ["create", "--yes", "--prefix", condaDir, "--channel", "conda-forge", ...packages]);
  } else if (!which("rustup")) {
    fail(`this needs Rust ${oldestVersion} or later with the ${wasmTarget} target; install rustup, and try again`);
  } else if (isRecent(usersOwn)) {
    install(`Rust's ${wasmTarget} target`, "rustup", ["target", "add", wasmTarget], { minutes: 5 });
    install("clippy and rustfmt", "rustup", ["component", "add", "clippy", "rustfmt"], { minutes: 5 });
  } else {
    const parts = ["--profile=minimal", "--component=clippy,rustfmt", `--target=${wasmTarget}`, "--no-self-update"];
    install(what, "rustup", ["toolchain", "install", versionToInstall, ...parts], { env: fromRustup });
  }
}
