// Turns a file's bytes into text.

import { TableReader } from "../../build/wasm/descent.js";
import { DescentError, explain } from "../module/error.ts";
import { fill, type Words } from "../words/index.ts";

export const DEFAULT_ENCODING = "utf-8";
/** The first bytes of a file, which show whether it is a workbook. */
const SIGNATURE_BYTES = 8;

/** A failure to load data that the page finds by itself. The core's refusals are `DescentError`s. */
export class LoadError extends Error {
  readonly blanks: string[];

  constructor(
    readonly key: keyof Words["data"],
    ...blanks: string[]
  ) {
    super();
    this.blanks = blanks;
  }
}

export function inWords(problem: Error, words: Words): string {
  if (problem instanceof DescentError) return explain(problem.refusal, words);
  if (problem instanceof LoadError) return fill(words.data[problem.key], ...problem.blanks);
  return fill(words.data.unreadable, problem.message);
}

export function blamesEncoding(problem?: Error): boolean {
  if (problem instanceof DescentError) return problem.refusal.cause === "table-encoding";
  return problem instanceof LoadError && problem.key === "wrongEncoding";
}

/** Refuses a file that is too large or is a workbook, from its size and its first bytes alone. */
export function checkFile(size: number, start = ""): void {
  let reader: TableReader | undefined;
  try {
    // The core counts in 32 bits.
    reader = new TableReader(Math.min(size, 2 ** 31));
    reader.push(new TextEncoder().encode(start));
    reader.finish().free();
  } catch (thrown) {
    const error = DescentError.from(thrown);
    if (!(error instanceof DescentError) || /too-big|workbook/.test(error.refusal.cause)) throw error;
  } finally {
    reader?.free();
  }
}

export async function textOf(file: Blob, encoding: string): Promise<string> {
  checkFile(file.size, await file.slice(0, SIGNATURE_BYTES).text());
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw new LoadError("unknownEncoding", encoding);
    throw new LoadError("wrongEncoding", encoding.toUpperCase());
  }
}
