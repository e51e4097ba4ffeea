// What the core has to tell about a table.

import type { ColumnReport, Table as CoreTable, LiveScene, Notes } from "../../build/wasm/descent.js";
import type { Shown } from "../element/shown.ts";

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
export function withTable<T>(shown: Shown, use: (table: CoreTable) => T): T | undefined {
  const table = shown.core.table();
  try {
    return table && use(table);
  } finally {
    table?.free();
  }
}

/** Values that stay the same for as long as the table on show does. The first stands for its text. */
export function identity({ accepted, report: { settings, regression } }: Shown): unknown[] {
  return [
    regression && (accepted.options.data ?? accepted.table),
    settings.data,
    settings.points,
    settings.noise,
    settings.dataSeed,
  ];
}

/** Values that stay the same for as long as the table, its decimal mark and its chosen columns do. */
export function fitIdentity(shown: Shown): unknown[] {
  return [
    ...identity(shown),
    shown.accepted.options.decimal,
    shown.report.regression?.columns.map(({ index }) => index).join(),
  ];
}

export function isSame(these: unknown[], those?: unknown[]): boolean {
  return these.every((value, index) => those && value === those[index]);
}

const known = new WeakMap<LiveScene, { of: unknown[]; info?: TableInfo }>();

/** Describes the reader's or the author's table, if one is on show. It is cached, so that a drag stays quick. */
export function currentInfo(shown: Shown): TableInfo | undefined {
  const { regression, settings } = shown.report;
  if (!regression || settings.data) return undefined;
  const of = fitIdentity(shown);
  if (!isSame(of, known.get(shown.core)?.of)) {
    const rows: number[] = [];
    while (rows.length < Math.min(regression.skipped, MOST_SKIPPED_LINES)) {
      rows.push(shown.core.nextSkipped((rows.at(-1) ?? -1) + 1));
    }
    const chosen = regression.columns.map(({ index }) => index);
    known.set(shown.core, { of, info: withTable(shown, (table) => infoOf(table, rows, chosen)) });
  }
  return known.get(shown.core)?.info;
}
