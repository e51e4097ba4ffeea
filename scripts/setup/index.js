// Set-up runs before node_modules exists, so nothing in this folder imports a package statically.
import { setUpPackages } from "./packages.js";
import { setUpRust } from "./rust.js";
import { setUpWasmBindgen } from "./wasm-bindgen.js";

/** Installs whatever a build needs and this machine lacks. */
export function setUp() {
  setUpPackages();
  setUpRust();
  setUpWasmBindgen();
}
