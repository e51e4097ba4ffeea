// Takes the place of wasm-source.ts in classic scripts, which run where nothing can be fetched.
import bytes from "../dist/descent.wasm";

export async function wasmBytes(): Promise<BufferSource> {
  return bytes;
}
