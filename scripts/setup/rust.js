import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, cacheDir, fail, install, which } from "../shell.js";

export const wasmTarget = "wasm32-unknown-unknown";

/** Pinned, because the build uses flags that may change between versions, and has a size budget. */
const version = "1.96.0";

// A toolchain is the environment variables that select it.
const condaDir = join(cacheDir, "rust");
const condaBin = join(condaDir, process.platform === "win32" ? "Library/bin" : "bin");
const fromConda = { PATH: condaBin + delimiter + process.env.PATH };
const fromRustup = { RUSTUP_HOME: join(cacheDir, "rustup"), RUSTUP_TOOLCHAIN: version };
const usersOwn = {};

/** Selects a Rust that can build for the web, for this process and its children, installing one if need be. */
export function setUpRust() {
  // Otherwise a mere `rustc --version` can start a download.
  process.env.RUSTUP_AUTO_INSTALL = "0";
  const find = () => [usersOwn, fromConda, fromRustup].find(isComplete);
  let toolchain = find();
  if (!toolchain) {
    installRust();
    toolchain = find() ?? fail(`Rust was installed, but it cannot build for ${wasmTarget}`);
  }
  Object.assign(process.env, toolchain);
}

/** @param {NodeJS.ProcessEnv} toolchain */
function isComplete(toolchain) {
  if (toolchain.RUSTUP_HOME && !existsSync(toolchain.RUSTUP_HOME)) return false;
  /** @param {string[]} args */
  const rustc = (...args) => ask("rustc", args, toolchain) ?? "";
  return (
    rustc("--version").split(" ")[1] === version &&
    existsSync(rustc("--print", "target-libdir", "--target", wasmTarget)) &&
    existsSync(join(rustc("--print", "sysroot"), "lib/rustlib/src/rust/library")) &&
    ["clippy", "fmt"].every((tool) => ask("cargo", [tool, "--version"], toolchain))
  );
}

/** conda-forge comes before rustup, which waits in silence on a network that only reaches package mirrors. */
function installRust() {
  const what = `Rust ${version} with the ${wasmTarget} target, into ${cacheDir}`;
  if (which("micromamba")) {
    const packages = ["rust", "rust-src", `rust-std-${wasmTarget}`].map((name) => `${name}=${version}`);
    install(what, "micromamba", ["create", "--yes", "--prefix", condaDir, "--channel", "conda-forge", ...packages]);
  } else if (which("rustup")) {
    const parts = ["--profile=minimal", "--component=clippy,rustfmt,rust-src", `--target=${wasmTarget}`];
    install(what, "rustup", ["toolchain", "install", version, ...parts, "--no-self-update"], { env: fromRustup });
  } else {
    fail(`this needs Rust ${version} with the ${wasmTarget} target and rust-src; install rustup, and try again`);
  }
}
