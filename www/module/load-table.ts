import { TableReader } from "../../build/wasm/descent.js";
import { init, withOptions } from "./core.ts";
import { DescentError } from "./error.ts";
import { inSlices } from "./slices.ts";
import { Table } from "./table.ts";
import type { LoadOptions } from "./types.ts";

const CHUNK_CHARACTERS = 32_768;
/** Reading is most of the work. The rest is the one pass over the rows that a fit needs. */
const READING_SHARE = 0.9;

/** Reads a table without blocking. Its first fit is instant if it uses the `x` and `y` given here. */
export async function loadTable(text: string, { signal, onProgress, x, y }: LoadOptions = {}): Promise<Table> {
  if (typeof text !== "string") throw new TypeError("loadTable takes a table's text.");
  await init();
  const table = await read(text, signal, (fraction) => onProgress?.(READING_SHARE * fraction)).catch((thrown) => {
    throw signal?.aborted ? thrown : DescentError.from(thrown);
  });
  try {
    await prepare(table, { x, y }, signal);
  } catch (error) {
    table.free();
    throw error;
  }
  onProgress?.(1);
  return table;
}

async function read(text: string, signal: AbortSignal | undefined, report: (fraction: number) => void): Promise<Table> {
  const reader = new TableReader(text.length);
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(3 * CHUNK_CHARACTERS + 3);
  let done = 0;
  const push = (): boolean => {
    const end = done + CHUNK_CHARACTERS;
    // A character of two code units must not be cut in half.
    const chunk = text.slice(done, (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end);
    reader.push(bytes.subarray(0, encoder.encodeInto(chunk, bytes).written));
    done += chunk.length;
    return done < text.length;
  };
  try {
    await inSlices(push, signal, () => report(done / text.length));
    return new Table(reader.finish(), text);
  } finally {
    reader.free();
  }
}

/**
 * Does the pass over the rows that a fit of these columns needs, without blocking.
 * @internal
 */
export async function prepare(table: Table, columns: object, signal?: AbortSignal): Promise<void> {
  const job = withOptions(columns, (options) => table.core.prepare(options));
  await inSlices(() => job.advance(), signal).finally(() => job.free());
}
