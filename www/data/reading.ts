// What was read from a table. src/wasm/table.rs writes the notes.

import type { Table as CoreTable } from "../../build/wasm/descent.js";
import type { Demo } from "../element/demo.ts";

export interface Column {
  /** Empty without a header. */
  name: string;
  kind: "number" | "text" | "constant" | "counter";
  decimalComma: boolean;
  grouped: boolean;
  currency: boolean;
  percent: boolean;
}

/** The lists hold only the first few of what the counts count. */
export interface Notes {
  rows: number;
  columns: Column[];
  /** A code point. */
  delimiter: number;
  header?: number;
  passed: [first: number, last: number][];
  passedCount: number;
  strays: { line: number; text: string }[];
  strayCount: number;
  /** As written. */
  firstRows: string[][];
}

export interface Reading extends Notes {
  /** The first rows as they were understood. A cell that holds no number stays as it was written. */
  head: { line: number; cells: (number | string)[] }[];
  /** The first few lines that the fit leaves out. */
  skippedLines: number[];
}

const MOST_SKIPPED_LINES = 20;

export function readingOf(table: CoreTable, skippedRows: number[] = []): Reading {
  const notes = table.notes();
  const head = notes.firstRows.map((texts, row) => ({
    line: table.line(row),
    cells: texts.map((text, column) => (Number.isNaN(table.cell(row, column)) ? text : table.cell(row, column))),
  }));
  return { ...notes, head, skippedLines: skippedRows.map((row) => table.line(row)) };
}

/** Lends out the table on show. A handle that was kept would hold on to its memory. */
export function withTable<T>(demo: Demo, use: (table: CoreTable) => T): T | undefined {
  const table = demo.model.stage.table();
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

/** The same, for as long as its chosen columns do too. */
export function fitIdentity(demo: Demo): unknown[] {
  return [...identity(demo), demo.report.regression?.columns.map(({ index }) => index).join()];
}

export function isSame(these: unknown[], those?: unknown[]): boolean {
  return these.every((value, index) => those && value === those[index]);
}

const known = new WeakMap<Demo, { of: unknown[]; reading?: Reading }>();

/** What was read from the reader's or the author's table, if one is on show. A drag does not work it out again. */
export function currentReading(demo: Demo): Reading | undefined {
  const { regression, settings } = demo.report;
  if (!regression || settings.data) return undefined;
  const of = fitIdentity(demo);
  if (!isSame(of, known.get(demo)?.of)) {
    const rows: number[] = [];
    while (rows.length < Math.min(regression.skipped, MOST_SKIPPED_LINES)) {
      rows.push(demo.model.stage.nextSkipped((rows.at(-1) ?? -1) + 1));
    }
    known.set(demo, { of, reading: withTable(demo, (table) => readingOf(table, rows)) });
  }
  return known.get(demo)?.reading;
}
