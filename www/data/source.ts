// Loads the table that an author gives by `src`, or in a child <script type="text/csv">.

import type { Demo } from "../element/demo.ts";
import { init } from "../module/core.ts";
import { loadTable } from "../module/load-table.ts";
import type { Table } from "../module/table.ts";
import { checkFile, DEFAULT_ENCODING, LoadError, textOf } from "./decode.ts";
import { Meter } from "./meter.ts";

interface Delivery {
  stop: AbortController;
  /** The attribute that a message about a problem names. */
  subject: string;
  /** The last table that arrived whole. */
  table?: Table;
  problem?: Error;
}

export const deliveries = new WeakMap<Demo, Delivery>();

export async function receive(
  demo: Demo,
  src: string | null,
  encoding: string | null,
  inline: string | null,
): Promise<void> {
  const { element } = demo;
  const earlier = deliveries.get(demo);
  earlier?.stop.abort();
  const delivery: Delivery = { stop: new AbortController(), subject: src ? "src" : "data", table: earlier?.table };
  const { signal } = delivery.stop;
  deliveries.set(demo, delivery);
  const meter = new Meter(demo);
  try {
    await init();
    const text = src
      ? await textOf(await download(src, signal, meter), encoding || DEFAULT_ENCODING)
      : dedented(inline);
    signal.throwIfAborted();
    if (text !== undefined) {
      const [x, y] = ["x", "y"].map((name) => element.getAttribute(name) ?? undefined);
      const onProgress = src ? (share: number): void => meter.show("reading", share) : undefined;
      demo.table = delivery.table = await loadTable(text, { signal, onProgress, x: x?.split(","), y });
      for (const rival of ["data", "formula", "objective"]) element.removeAttribute(rival);
    } else if (demo.table === delivery.table) {
      demo.table = undefined;
    }
  } catch (error) {
    // A newer source has replaced this one, so whoever is waiting should wait for that.
    if (signal.aborted) return demo.source.arrival;
    delivery.problem = error as Error;
  } finally {
    meter.remove();
  }
  demo.redraw();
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
