import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { wasmTarget } from "../setup/rust.js";
import { bin, run, say } from "../shell.js";

const bound = "build/wasm/descent_bg.wasm";
const optimized = "build/wasm/optimized.wasm";
// Sorted by name, similar functions lie side by side and compress better. The names go afterwards.
const wasmOptFlags = ["-Os", "--low-memory-unused", "--reorder-functions-by-name", "--strip-target-features"];

/** Writes the JavaScript glue and its types into build/wasm/. */
export function buildBindings() {
  const omissions = ["--omit-default-module-path", "--remove-producers-section"];
  run("wasm-bindgen", [compile(), "--target=web", "--out-dir=build/wasm", "--out-name=descent", ...omissions]);
}

/** Writes dist/descent.wasm. DESCENT_QUICK=1 leaves out wasm-opt, the slowest step. */
export function writeWasm() {
  copyFileSync(process.env.DESCENT_QUICK === "1" ? bound : optimize(), "dist/descent.wasm");
}

/** @returns {string} The path of the module that cargo made. */
function compile() {
  // RUSTFLAGS would replace the flags in .cargo/config.toml, which turn on SIMD.
  const env = { ...process.env, RUSTFLAGS: undefined };
  // The crate type is asked for here and not in Cargo.toml, since cargo skips link-time optimisation for a crate of two types.
  const output = ["--lib", "--crate-type=cdylib", "--release", `--target=${wasmTarget}`, "--target-dir=target"];
  // Panic messages name source files, and whoever hosts the module should not publish the path of their home folder.
  const flags = [`--remap-path-prefix=${homedir()}=~`];
  run("cargo", ["rustc", ...output, `--config=target.${wasmTarget}.rustflags=${JSON.stringify(flags)}`], { env });
  return `target/${wasmTarget}/release/descent.wasm`;
}

/** @returns {string} The path of the optimised module, which is kept for as long as its input stays the same. */
function optimize() {
  const stampFile = `${optimized}.stamp`;
  const inputs = [readFileSync(bound), readFileSync("node_modules/binaryen/package.json"), wasmOptFlags.join()];
  const stamp = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    say("running wasm-opt (DESCENT_QUICK=1 skips it)");
    run(process.execPath, [bin.wasmOpt, bound, ...wasmOptFlags, "--output", optimized]);
    writeFileSync(stampFile, stamp);
  }
  return optimized;
}
