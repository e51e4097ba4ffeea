// The reader's run as CSV, at full precision.

import type { Demo } from "../element/demo.ts";
import { inSlices } from "../slices.ts";
import type { Job } from "./job.ts";

const NUMBERS_PER_PART = 4_000;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

export async function historyCsv(demo: Demo, { signal, onProgress }: Job): Promise<Blob> {
  const { symbols, regression } = demo.report;
  const { theta, loss } = demo.model.stage.result().history;
  // A feature's header follows its weight's symbol, so no cell begins with a sign that starts a spreadsheet formula.
  const heading = (symbol: string, component: number): string => {
    const feature = regression?.columns[component - 1]?.name;
    return feature ? `"${symbol} (${feature.replaceAll('"', '""')})"` : symbol;
  };
  const parts = [new Blob([BYTE_ORDER_MARK, `step,${symbols.map(heading)},loss\r\n`])];
  let step = 0;
  const writePart = (): boolean => {
    let text = "";
    for (const end = Math.min(step + NUMBERS_PER_PART / symbols.length, loss.length); step < end; step++) {
      text += `${step},${theta.subarray(step * symbols.length, (step + 1) * symbols.length)},${loss[step]}\r\n`;
    }
    parts.push(new Blob([text]));
    return step < loss.length;
  };
  await inSlices(writePart, signal, () => onProgress(step / loss.length));
  return new Blob(parts, { type: "text/csv" });
}
