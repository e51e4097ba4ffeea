// The runs as CSV, at full precision.

import type { Demo } from "../element/demo.ts";
import { Model } from "../element/model.ts";
import type { Report } from "../report.ts";
import { inSlices } from "../slices.ts";
import type { Job } from "./job.ts";

const NUMBERS_PER_PART = 1_000;
/** Without a byte-order mark, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Writes the runs one after another. If there are several, the last columns tell them apart. */
export async function historyCsv(demo: Demo, { signal, onProgress }: Job): Promise<Blob> {
  const { report } = demo;
  const { runs, symbols } = report;
  const { theta, loss } = demo.model.stage.result().history;
  // Pinned runs are read a step at a time, from a scene of their own, so that the reader can go on dragging.
  const pinned = new Model();
  if (runs[1]) pinned.update(demo.model.accepted, demo.table);
  const pointAt = (run: number, step: number): { theta: ArrayLike<number>; loss: number } =>
    run > 0
      ? pinned.stage.pointAt(run, step)
      : { theta: theta.subarray(step * symbols.length, (step + 1) * symbols.length), loss: loss[step] };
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
          const point = pointAt(index, step);
          text += `${step},${point.theta},${point.loss}${label}\r\n`;
        }
        parts.push(new Blob([text]));
        return step <= steps;
      };
      await inSlices(writePart, signal, () => onProgress((index + step / steps) / runs.length));
    }
  } finally {
    pinned.release();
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
