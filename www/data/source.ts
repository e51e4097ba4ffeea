// Loads the table that an author gives by `src`, or in a child <script type="text/csv">.

import { init } from "../module/core.ts";
import { loadTable } from "../module/load-table.ts";
import type { Table } from "../module/table.ts";
import { checkFile, DEFAULT_ENCODING, LoadError, textOf } from "./decode.ts";
import { Meter } from "./meter.ts";

/** The attributes `src` and `encoding`, and the child script's text. */
type Given = Record<"src" | "encoding" | "inline", string | null>;

/** The table, or `undefined` if none is given any more. */
export async function receiveTable(root: ShadowRoot, given: Given, signal: AbortSignal): Promise<Table | undefined> {
  const [{ src, encoding, inline }, meter] = [given, new Meter(root)];
  try {
    await init();
    const text = src
      ? await textOf(await download(src, signal, meter), encoding || DEFAULT_ENCODING)
      : dedented(inline);
    if (text === undefined) return undefined;
    const [x, y] = ["x", "y"].map((name) => root.host.getAttribute(name) ?? undefined);
    const onProgress = src ? (share: number): void => meter.show("reading", share) : undefined;
    return await loadTable(text, { signal, onProgress, x: x?.split(","), y });
  } finally {
    meter.remove();
  }
}

async function download(address: string, signal: AbortSignal, meter: Meter): Promise<Blob> {
  meter.show("downloading");
  const response = await fetch(address, { signal }).catch(() => {
    throw new LoadError("unreachable", address);
  });
  if (!response.ok) throw new LoadError("notServed", address, String(response.status));
  const body = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    // Content-Length may be missing, and is smaller than the file if the server compresses it.
    const promised = Number(response.headers.get("content-length"));
    checkFile(promised);
    let size = 0;
    for (let next = await body?.read(); next?.value; next = await body?.read()) {
      size += next.value.length;
      checkFile(size);
      chunks.push(next.value);
      meter.show("downloading", size <= promised ? size / promised : undefined);
    }
  } finally {
    body?.cancel().catch(() => {});
  }
  return new Blob(chunks);
}

/** Removes the page's indentation, which could otherwise be taken for empty cells between tabs. */
function dedented(text: string | null): string | undefined {
  if (text === null) return undefined;
  const lines = text.replace(/^\s*\n/, "").split("\n");
  const depth = lines.reduce((least, line) => Math.min(least, line.trim() ? line.search(/\S/) : least), Infinity);
  return lines.map((line) => line.slice(depth)).join("\n");
}
