import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, cacheDir, fail, install, which } from "../shell.js";

export const wasmTarget = "wasm32-unknown-unknown";

const oldestVersion = readFileSync("Cargo.toml", "utf8").match(/^rust-version = "(.+)"/m)[1];
/** What set-up installs if the user's own Rust is too old, or lacks the target. */
const fallbackVersion = "1.96.0";

// A toolchain is the environment variables that select it.
const condaDir = join(cacheDir, "rust");
const condaBin = join(condaDir, process.platform === "win32" ? "Library/bin" : "bin");
const fromConda = { PATH: condaBin + delimiter + process.env.PATH };
const fromRustup = { RUSTUP_HOME: join(cacheDir, "rustup"), RUSTUP_TOOLCHAIN: fallbackVersion };
const usersOwn = {};

/** Selects a Rust that can build for the web, for this process and its children, installing one if need be. */
export function setUpRust() {
  // Otherwise a mere `rustc --version` can start a download.
  process.env.RUSTUP_AUTO_INSTALL = "0";
  const find = () => [usersOwn, fromConda, fromRustup].find(canBuildForTheWeb);
  let toolchain = find();
  if (!toolchain) {
    installRust();
    toolchain = find() ?? fail(`Rust was installed, but it cannot build for ${wasmTarget}`);
  }
  Object.assign(process.env, toolchain);
}

/** @param {NodeJS.ProcessEnv} toolchain */
function canBuildForTheWeb(toolchain) {
  if (toolchain.RUSTUP_HOME && !existsSync(toolchain.RUSTUP_HOME)) return false;
  /** @param {string[]} args */
  const rustc = (...args) => ask("rustc", args, toolchain) ?? "";
  const [, version = "0"] = rustc("--version").split(" ");
  const isNewEnough = version.localeCompare(oldestVersion, "en", { numeric: true }) >= 0;
  return isNewEnough && existsSync(rustc("--print", "target-libdir", "--target", wasmTarget));
}

/** conda-forge comes before rustup, which waits in silence on a network that only reaches package mirrors. */
function installRust() {
  const what = `Rust ${fallbackVersion} with the ${wasmTarget} target, into ${cacheDir}`;
  if (which("micromamba")) {
    const packages = ["rust", `rust-std-${wasmTarget}`].map((name) => `${name}=${fallbackVersion}`);
    install(what, "micromamba", ["create", "--yes", "--prefix", condaDir, "--channel", "conda-forge", ...packages]);
  } else if (which("rustup")) {
    const parts = ["--profile=minimal", "--component=clippy,rustfmt", `--target=${wasmTarget}`];
    install(what, "rustup", ["toolchain", "install", fallbackVersion, ...parts, "--no-self-update"], {
      env: fromRustup,
    });
  } else {
    fail(`this needs Rust ${oldestVersion} or later with the ${wasmTarget} target; install rustup, and try again`);
  }
}
