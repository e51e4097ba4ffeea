// The runs as CSV, at full precision.

import type { Shown } from "../element/shown.ts";
import type { Report } from "../module/report.ts";
import { inSlices } from "../module/slices.ts";
import type { Job } from "./job.ts";

const NUMBERS_PER_PART = 1_000;
/** Without a byte-order mark, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Writes the runs one after another. If there are several, the last columns tell them apart. */
export async function historyCsv(shown: Shown, { signal, onProgress }: Job): Promise<Blob> {
  const { report } = shown;
  const { runs, symbols } = report;
  // A copy of the scene lets the reader go on dragging.
  const scene = shown.core.copy();
  const parts = [
    new Blob([BYTE_ORDER_MARK, `step,${headings(report)},loss${runs[1] ? ",run,optimizer,eta" : ""}\r\n`]),
  ];
  try {
    for (const [index, { steps, optimizer, eta }] of runs.entries()) {
      const label = runs[1] ? `,${index},${optimizer},${eta}` : "";
      let step = 0;
      const writePart = (): boolean => {
        let text = "";
        for (const end = Math.min(step + NUMBERS_PER_PART / symbols.length, steps); step <= end; step++) {
          const point = scene.pointAt(index, step);
          text += `${step},${point.theta},${point.loss}${label}\r\n`;
        }
        parts.push(new Blob([text]));
        return step <= steps;
      };
      await inSlices(writePart, signal, () => onProgress((index + step / steps) / runs.length));
    }
  } finally {
    scene.free();
  }
  return new Blob(parts, { type: "text/csv" });
}

/** A feature's header follows its weight's symbol, so no cell begins with a sign that starts a spreadsheet formula. */
function headings({ symbols, regression }: Report): string[] {
  return symbols.map((symbol, component) => {
    const feature = regression?.columns[component - 1]?.name;
    return feature ? `"${symbol} (${feature.replaceAll('"', '""')})"` : symbol;
  });
}
