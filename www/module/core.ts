// Loading the WebAssembly, and handing options to it.

import initWasm, { Options } from "../../build/wasm/descent.js";
import { loadWords } from "../words/index.ts";
import { DescentError } from "./error.ts";
import { Table } from "./table.ts";
import { wasmBytes } from "./wasm-source.ts";

let loading: Promise<void> | undefined;
let isLoaded = false;

async function load(): Promise<void> {
  try {
    await initWasm({ module_or_path: await wasmBytes() });
    isLoaded = true;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/**
 * All that an element needs before it draws.
 * @internal
 */
export function loadCore(): Promise<void> {
  loading ??= load();
  return loading;
}

/** Loads the WebAssembly and the words of its errors. Await it before any other call; a second call is harmless. */
export async function init(): Promise<void> {
  await Promise.all([loadCore(), loadWords()]);
}

/** @internal */
export function hasLoaded(): boolean {
  return isLoaded;
}

/**
 * Calls `use` with the core's form of `given`, and turns a refusal into an `Error`.
 * @internal
 */
export function withOptions<T>(given: object | undefined, use: (options: Options) => T): T {
  if (!isLoaded) throw new Error("Call `await init()` first.");
  if (given !== undefined && (typeof given !== "object" || Array.isArray(given))) {
    throw new TypeError("The options must be an object, such as { eta: 0.1 }.");
  }
  const options = new Options();
  try {
    for (const [name, value] of Object.entries(given ?? {})) {
      if (value === undefined || value === null) continue;
      if (name === "data" && value instanceof Table) options.setTable(value.core);
      else if (typeof value === "object" && Symbol.iterator in value) options.setList(name, Array.from(value, asText));
      else options.set(name, asText(value));
    }
    return use(options);
  } catch (thrown) {
    throw DescentError.from(thrown);
  } finally {
    options.free();
  }
}

function asText(value: unknown): string {
  return Object.is(value, -0) ? "-0" : String(value);
}
