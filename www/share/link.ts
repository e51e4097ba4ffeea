// Reads and writes a scene as an address. Links stay in old posts, so every link that once opened must always open.

import { parseLink, step, writeLink } from "../../build/wasm/descent.js";
import { only, PREFERENCES, type Texts, without } from "../element/scene/scene.ts";
import { withOptions } from "../module/core.ts";
import { DescentError } from "../module/error.ts";
import type { Words } from "../words/index.ts";

type Address = Pick<Location, "search" | "hash">;

/** The most characters that a packed table may add to a link. */
export const MOST_PACKED = 60_000;
/** The most bytes that a link's table may unpack to. */
export const MOST_UNPACKED = 1_000_000;
/** Stands in an address for a table that is past either limit. */
const LEFT_OUT = "too-large-for-a-link";
/** Servers refuse long queries, but never see what follows the `#`. */
const LONGEST_QUERY = 2_000;
/** The options that were chosen along with the start, for a certain number of features. */
const TIED_TO_THE_FEATURES = ["theta", "eta", "range", "frame", "pair", "compare"];

/** What a link asks for, and why that is not all of what it held, if it is not. */
export interface Link {
  texts: Texts;
  notice?: keyof Words["linkFaults"];
}

/**
 * The options after `?` and after `#`. Where both name one, the later wins. If the link's table cannot be read, the
 * options that describe it are dropped.
 */
export async function readLink({ search, hash }: Address): Promise<Link> {
  const query = `${search.slice(1)}&${hash.slice(1)}`;
  const options: Texts = Object.fromEntries(parseLink(query));
  const packed = new URLSearchParams(query).getAll("table").at(-1);
  const { data, fault } = packed === undefined ? {} : await unpack(packed);
  if (fault) return { texts: only(options, PREFERENCES), notice: fault };
  const texts = { ...options, ...(data && { data }) };
  return hasUnfitStart(texts) ? { texts: without(texts, TIED_TO_THE_FEATURES), notice: "start-reset" } : { texts };
}

/** Whether the start has the wrong length. A table may have had other features when its link was written. */
function hasUnfitStart({ data, x, y, decimal, theta }: Texts): boolean {
  if (!theta || !isTable(data)) return false;
  try {
    withOptions({ data, x, y, decimal, theta }, step);
    return false;
  } catch (error) {
    return error instanceof DescentError && error.refusal.cause === "wrong-count";
  }
}

/** What follows the path in a link to these options: `?…`, `#…` or nothing. */
export async function writeOptions(texts: Texts): Promise<string> {
  const { data, ...others } = texts;
  const hasTable = isTable(data);
  const parts = Object.entries(hasTable ? others : texts).map(([name, text]) => writeLink(name, text));
  if (hasTable) parts.push(`table=${await pack(data)}`);
  const query = parts.join("&");
  // The names of a table's columns are the reader's data too, and no server should see them.
  return query && (hasTable || query.length > LONGEST_QUERY ? "#" : "?") + query;
}

/** Whether a link had to go without its table. */
export function lacksTable(link: string): boolean {
  return link.endsWith(`table=${LEFT_OUT}`);
}

/** Whether the `data` option holds a table, as against the name of a built-in one. */
export function isTable(data = ""): boolean {
  return /[^a-z\d-]/i.test(data.trim());
}

/** A drag rewrites the address many times over with the same table. */
let latest: { text: string; packed: Promise<string> } | undefined;

function pack(text: string): Promise<string> {
  if (text.length > MOST_UNPACKED) return Promise.resolve(LEFT_OUT);
  if (latest?.text !== text) latest = { text, packed: deflate(new Blob([text])) };
  return latest.packed;
}

async function deflate(table: Blob): Promise<string> {
  const bytes = await new Response(table.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  if (table.size > MOST_UNPACKED || bytes.byteLength > (MOST_PACKED * 3) / 4) return LEFT_OUT;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<{ data?: string; fault?: keyof Words["linkFaults"] }> {
  if (packed === LEFT_OUT) return { fault: "left-out" };
  if (packed.length > MOST_PACKED) return { fault: "oversize" };
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_UNPACKED) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped);
    const data = await new Response(stream).text();
    return data ? { data } : { fault: "damaged" };
  } catch {
    return { fault: size > MOST_UNPACKED ? "oversize" : "damaged" };
  }
}
