// Cuts a table down to the columns that its fit uses. The others may hold names or ids that are not for publishing.

import { currentChoice } from "../data/columns.ts";
import { currentInfo, fitIdentity, isSame } from "../data/info.ts";
import type { Demo } from "../element/demo.ts";
import type { Texts } from "../element/model.ts";
import { inSlices } from "../module/slices.ts";

const CELLS_AT_A_TIME = 5_000;

/** A drag rewrites the address many times over with the same columns. */
const latest = new WeakMap<Demo, { of: unknown[]; csv: Promise<string> }>();

/** How many columns of the table on show have no part in its fit. */
export function unusedColumns(demo: Demo): number {
  const info = currentInfo(demo);
  return info ? info.columns.length - currentChoice(demo).x.length - 1 : 0;
}

/** Replaces the table in `scene`, which must be the one on show, by its chosen columns. The fit stays the same. */
export async function withChosenColumns(demo: Demo, scene: Texts): Promise<Texts> {
  if (unusedColumns(demo) === 0) return scene;
  const [known, of] = [latest.get(demo), fitIdentity(demo)];
  const csv = known && isSame(of, known.of) ? known.csv : write(demo);
  latest.set(demo, { of, csv });
  const { decimal: _, ...others } = scene;
  const x = currentChoice(demo).x.map((_, index) => index + 1);
  return { ...others, x: x.join(), y: String(x.length + 1), data: await csv };
}

async function write(demo: Demo): Promise<string> {
  const [table, { x, y }] = [demo.model.scene.table(), currentChoice(demo)];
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
