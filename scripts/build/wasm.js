import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { wasmTarget } from "../setup/rust.js";
import { ask, bin, fail, run, say } from "../shell.js";

const bound = "build/wasm/descent_bg.wasm";
const optimized = "build/wasm/optimized.wasm";
const wasmOptFlags = ["-Os", "--strip-target-features"];

/** Writes the JavaScript glue and its types into build/wasm/. */
export function buildBindings() {
  const omissions = ["--omit-default-module-path", "--remove-name-section", "--remove-producers-section"];
  run("wasm-bindgen", [compile(), "--target=web", "--out-dir=build/wasm", "--out-name=descent", ...omissions]);
}

/** Writes dist/descent.wasm. DESCENT_QUICK=1 leaves out wasm-opt, the slowest step. */
export function writeWasm() {
  copyFileSync(process.env.DESCENT_QUICK === "1" ? bound : optimize(), "dist/descent.wasm");
}

/** @returns {string} The path of the module that cargo made. */
function compile() {
  run("cargo", ["fetch", "--target", wasmTarget]);
  const metadata = ask("cargo", ["metadata", "--format-version=1", "--filter-platform", wasmTarget]);
  const { packages, target_directory } = JSON.parse(metadata ?? fail("`cargo metadata` failed"));

  // Panic locations would otherwise hold the builder's home folder.
  const downloads = packages.filter(({ source }) => source).map(({ manifest_path }) => dirname(dirname(manifest_path)));
  const folders = new Set([...downloads, ask("rustc", ["--print", "sysroot"])]);
  const remaps = [...folders].map((folder) => `--remap-path-prefix=${folder}${sep}=`);

  // `--config` adds to the flags in .cargo/config.toml, whereas RUSTFLAGS would replace them all.
  const config = `target.${wasmTarget}.rustflags=${JSON.stringify(remaps)}`;
  const env = { ...process.env, RUSTFLAGS: undefined };
  // Asked for here and not in Cargo.toml, since cargo skips link-time optimisation for a crate of two types.
  run("cargo", ["rustc", "--lib", "--crate-type=cdylib", "--release", "--target", wasmTarget, "--config", config], {
    env,
  });
  return join(target_directory, wasmTarget, "release", "descent.wasm");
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
