// Naming columns: for the reader, and in the `x` and `y` options.

import type { Shown } from "../element/shown.ts";
import { fill } from "../words/index.ts";
import type { Column } from "./info.ts";

/** Indices into a table's columns. */
export interface Choice {
  x: number[];
  y: number;
}

export function currentChoice(shown: Shown): Choice {
  const chosen = shown.report.regression?.columns.map(({ index }) => index) ?? [];
  return { x: chosen.slice(0, -1), y: chosen[chosen.length - 1] };
}

/** A name for a column that no other column has. */
export function label(shown: Shown, columns: Column[], index: number): string {
  const [{ name }, numbered] = [columns[index], fill(shown.words.panels.column, index + 1)];
  const isShared = columns.some((other, place) => other.name === name && place !== index);
  return !name ? numbered : isShared ? `${name} (${numbered})` : name;
}

/** Text that the core takes for this column and no other: its name where that will do, or else its number. */
function reference(columns: Column[], index: number): string {
  const find = (text: string): number => columns.findIndex(({ name }) => name === text);
  const { name } = columns[index];
  if (find(name) === index && name === name.trim() && /^[^,，\p{Cc}]+$/u.test(name)) return name;
  // A header wins over a number, so beside a column named 2, the second column is 02.
  let number = String(index + 1);
  while (find(number) >= 0) number = `0${number}`;
  return number;
}

export function references(columns: Column[], { x, y }: Choice): { x: string[]; y: string } {
  return { x: x.map((index) => reference(columns, index)), y: reference(columns, y) };
}
