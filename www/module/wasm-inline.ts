// Takes the place of wasm-source.ts in the builds that run where the wasm cannot be fetched.
import bytes from "../../dist/descent.wasm";

export async function wasmBytes(): Promise<BufferSource> {
  return bytes;
}
