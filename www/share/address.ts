// The page's own address. People copy it as they would a link, so it too holds only a table's chosen columns.

import { currentInfo } from "../data/info.ts";
import type { Demo } from "../element/demo.ts";
import type { Texts } from "../element/model.ts";
import { unusedColumns, withChosenColumns } from "./chosen-columns.ts";
import { MOST_UNPACKED } from "./link.ts";
import { withTable } from "./scene.ts";

/** A row takes at least four characters, so no link can hold more rows than this. */
const MOST_ROWS = MOST_UNPACKED / 4;

/** The options that differ between a whole table and its chosen columns. */
export interface WholeTable {
  data: string;
  x?: string;
  y?: string;
  decimal?: string;
}

/**
 * The options for the address. If they leave columns out, `state` has the whole table. That is for the history entry,
 * which stays in the browser, so that Reload and Back lose nothing.
 */
export async function forAddress(demo: Demo): Promise<{ texts: Texts; state?: WholeTable }> {
  demo.sync();
  const texts = withTable(demo, demo.texts);
  const isOnShow = texts.data === withTable(demo, demo.model.accepted).data;
  if (!isOnShow || unusedColumns(demo) === 0 || (currentInfo(demo)?.rows ?? 0) > MOST_ROWS) return { texts };
  const { data, x, y, decimal } = texts;
  const state = data.length > MOST_UNPACKED ? undefined : { data, x, y, decimal };
  return { texts: await withChosenColumns(demo, texts), state };
}

/** Puts the whole table from a history entry's `state` back into the options of its address. */
export function withWholeTable(texts: Texts, state: WholeTable | null): Texts {
  // An address that lost its table, because even the chosen columns were too many, has lost the other options too.
  if (!state || !texts.data) return texts;
  return Object.fromEntries(Object.entries({ ...texts, ...state }).filter(([, text]) => text !== undefined));
}
