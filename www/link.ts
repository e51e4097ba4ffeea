// A scene in an address. Links stand in old posts, so whatever this has once read, it must always read.

import { parseLink, writeLink } from "../build/wasm/descent.js";
import type { Texts } from "./element/model.ts";

type Address = Pick<Location, "search" | "hash">;

/** The options after `?` and after `#`. Where both name one, the later wins. */
export async function readOptions({ search, hash }: Address): Promise<Texts> {
  return Object.fromEntries(parseLink(`${search.slice(1)}&${hash.slice(1)}`));
}

/** What follows the path in a link to these options: `?…`, `#…`, both or nothing. */
export async function writeOptions(texts: Texts): Promise<string> {
  const query = Object.entries(texts).map(([name, text]) => writeLink(name, text));
  return query.length > 0 ? `?${query.join("&")}` : "";
}
