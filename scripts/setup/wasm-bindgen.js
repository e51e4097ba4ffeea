import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, cacheDir, install } from "../shell.js";

/** Puts wasm-bindgen on the PATH. It only reads modules made by the very same version of its crate. */
export function setUpWasmBindgen() {
  const version = readFileSync("Cargo.lock", "utf8").match(/^name = "wasm-bindgen"\s+version = "(.+)"/m)[1];
  const root = join(cacheDir, `wasm-bindgen-${version}`);
  process.env.PATH = join(root, "bin") + delimiter + process.env.PATH;
  if (ask("wasm-bindgen", ["--version"])?.split(" ")[1] === version) return;

  // A debug build compiles minutes sooner, and is quick enough for a module this small.
  const args = ["install", `wasm-bindgen-cli@${version}`, "--bin=wasm-bindgen", "--locked", "--debug", "--root", root];
  install(`wasm-bindgen ${version}, into ${cacheDir} (once; it takes a few minutes)`, "cargo", args, { minutes: 30 });
}
