// A file's bytes as text.

import { TableReader } from "../../build/wasm/descent.js";
import { DescentError, explain } from "../error.ts";
import { fill, type Words } from "../words/index.ts";

export const DEFAULT_ENCODING = "utf-8";
/** Enough of a file to tell a workbook by. */
const SIGNATURE_BYTES = 8;

/** Why data could not be had, where the core had no part in it. */
export class Complaint extends Error {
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
  if (problem instanceof Complaint) return fill(words.data[problem.key], ...problem.blanks);
  return fill(words.data.unreadable, problem.message);
}

export function blamesEncoding(problem?: Error): boolean {
  if (problem instanceof DescentError) return problem.refusal.cause === "table-encoding";
  return problem instanceof Complaint && problem.key === "wrongEncoding";
}

/** Refuses a file on its size and its first bytes alone: one that is too large, or a workbook. */
export function screen(size: number, start = new Uint8Array()): void {
  let reader: TableReader | undefined;
  try {
    // The core counts in 32 bits.
    reader = new TableReader(Math.min(size, 2 ** 31));
    reader.push(start);
    reader.finish().free();
  } catch (thrown) {
    const error = DescentError.from(thrown);
    if (!(error instanceof DescentError) || /too-big|workbook/.test(error.refusal.cause)) throw error;
  } finally {
    reader?.free();
  }
}

export async function textOf(file: Blob, encoding: string): Promise<string> {
  screen(file.size, new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()));
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw new Complaint("unknownEncoding", encoding);
    throw new Complaint("wrongEncoding", encoding.toUpperCase());
  }
}
