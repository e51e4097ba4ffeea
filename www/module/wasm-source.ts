// Where the ES module gets its WebAssembly. Builds that hold it have wasm-inline.ts in this file's place.

declare const process: { getBuiltinModule(name: "node:fs"): { readFileSync(file: URL): BufferSource } } | undefined;

/** Gives bytes, not a response, since compiling a response fails when its server sends the wrong MIME type. */
export async function wasmBytes(): Promise<BufferSource> {
  // Bundlers look for exactly this expression, and copy the file that it names.
  const url = new URL("./descent.wasm", import.meta.url);
  if (url.protocol === "file:" && typeof process === "object") {
    return process.getBuiltinModule("node:fs").readFileSync(url);
  }
  const response = await fetch(url).catch((cause: Error) => {
    throw new Error(`Could not load ${url}: ${cause.message}`, { cause });
  });
  if (!response.ok) throw new Error(`Could not load ${url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
