// Cuts a table down to the columns that its fit uses. The others may hold names or ids that are not for publishing.

import type { LiveScene } from "../../build/wasm/descent.js";
import { currentChoice } from "../data/columns.ts";
import { currentInfo, fitIdentity, isSame } from "../data/info.ts";
import type { Texts } from "../element/scene/scene.ts";
import type { Shown } from "../element/shown.ts";
import { inSlices } from "../module/slices.ts";

const CELLS_AT_A_TIME = 5_000;

/** A drag rewrites the address many times over with the same columns. */
const latest = new WeakMap<LiveScene, { of: unknown[]; csv: Promise<string> }>();

/** How many columns of the table on show have no part in its fit. */
export function unusedColumns(shown: Shown): number {
  const info = currentInfo(shown);
  return info ? info.columns.length - currentChoice(shown).x.length - 1 : 0;
}

/** Replaces the table in `scene`, which must be the one on show, by its chosen columns. The fit stays the same. */
export async function withChosenColumns(shown: Shown, scene: Texts): Promise<Texts> {
  if (unusedColumns(shown) === 0) return scene;
  const [known, of] = [latest.get(shown.core), fitIdentity(shown)];
  const csv = known && isSame(of, known.of) ? known.csv : write(shown);
  latest.set(shown.core, { of, csv });
  const { decimal: _, ...others } = scene;
  const x = currentChoice(shown).x.map((_, index) => index + 1);
  return { ...others, x: x.join(), y: String(x.length + 1), data: await csv };
}

async function write(shown: Shown): Promise<string> {
  const [table, { x, y }] = [shown.core.table(), currentChoice(shown)];
  const rows = Math.ceil(CELLS_AT_A_TIME / (x.length + 1));
  const pieces: string[] = [];
  await inSlices(() => {
    const start = pieces.length * rows;
    const piece = table?.csv(Uint32Array.from(x), y, start, start + rows) ?? "";
    pieces.push(piece);
    return piece !== "";
  });
  table?.free();
  return pieces.join("");
}
