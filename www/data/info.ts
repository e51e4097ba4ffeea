// What the core has to tell about a table.

import type { ColumnReport, Table as CoreTable, Notes } from "../../build/wasm/descent.js";
import type { Demo } from "../element/demo.ts";

export type Column = ColumnReport;

export interface TableInfo extends Notes {
  rows: number;
  columns: Column[];
  /** The first rows. A cell's value is NaN if it is missing or is text. */
  head: { line: number; cells: { text: string; value: number }[] }[];
  /** The first few lines that the fit leaves out. */
  skippedLines: number[];
  /** Values such as −999 in the fit's columns, which probably stand for "missing". */
  missingCodes: { column: number; value: number }[];
}

const MOST_SKIPPED_LINES = 20;

export function infoOf(table: CoreTable, skippedRows: number[] = [], chosenColumns: number[] = []): TableInfo {
  const { notes, rows, columns } = table.notes();
  const head = notes.firstRows.map((texts, row) => ({
    line: table.line(row),
    cells: texts.map((text, column) => ({ text, value: table.cell(row, column) })),
  }));
  const missingCodes = chosenColumns.flatMap((column) => {
    const value = table.missingCode(column);
    return value === undefined ? [] : [{ column, value }];
  });
  return { ...notes, rows, columns, head, skippedLines: skippedRows.map((row) => table.line(row)), missingCodes };
}

/** Calls `use` with the table on show. The handle is freed afterwards, since it would keep the table in memory. */
export function withTable<T>(demo: Demo, use: (table: CoreTable) => T): T | undefined {
  const table = demo.model.scene.table();
  try {
    return table && use(table);
  } finally {
    table?.free();
  }
}

/** Values that stay the same for as long as the table on show does. The first stands for its text. */
export function identity({ model: { accepted }, report: { settings, regression }, table }: Demo): unknown[] {
  return [regression && (accepted.data ?? table), settings.data, settings.points, settings.noise, settings.dataSeed];
}

/** Values that stay the same for as long as the table, its decimal mark and its chosen columns do. */
export function fitIdentity(demo: Demo): unknown[] {
  return [
    ...identity(demo),
    demo.model.accepted.decimal,
    demo.report.regression?.columns.map(({ index }) => index).join(),
  ];
}

export function isSame(these: unknown[], those?: unknown[]): boolean {
  return these.every((value, index) => those && value === those[index]);
}

const known = new WeakMap<Demo, { of: unknown[]; info?: TableInfo }>();

/** Describes the reader's or the author's table, if one is on show. It is cached, so that a drag stays quick. */
export function currentInfo(demo: Demo): TableInfo | undefined {
  const { regression, settings } = demo.report;
  if (!regression || settings.data) return undefined;
  const of = fitIdentity(demo);
  if (!isSame(of, known.get(demo)?.of)) {
    const rows: number[] = [];
    while (rows.length < Math.min(regression.skipped, MOST_SKIPPED_LINES)) {
      rows.push(demo.model.scene.nextSkipped((rows.at(-1) ?? -1) + 1));
    }
    const chosen = regression.columns.map(({ index }) => index);
    known.set(demo, { of, info: withTable(demo, (table) => infoOf(table, rows, chosen)) });
  }
  return known.get(demo)?.info;
}
