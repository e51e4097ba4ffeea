// What was read, in a table and in words.

import { html, type TemplateResult } from "lit-html";
import type { Demo } from "../element/demo.ts";
import { count } from "../format.ts";
import { scroller } from "../panels/form.ts";
import { fill, type Words } from "../words/index.ts";
import { type Choice, label } from "./columns.ts";
import type { Reading } from "./reading.ts";

const MOST_NAMES = 8;

/** `items`, with a mark if they are not all there are. */
function list(demo: Demo, items: (string | number)[], isWhole: boolean): string {
  return [...items, ...(isWhole ? [] : ["…"])].join(demo.words.data.and);
}

function skipped(demo: Demo, { skippedLines }: Reading): string[] {
  const total = demo.report.regression?.skipped ?? 0;
  const lines = list(demo, skippedLines, skippedLines.length === total);
  const phrase = total === 1 ? demo.words.data.oneSkipped : demo.words.data.skipped;
  return skippedLines.length > 0 ? [fill(phrase, count(total), lines)] : [];
}

function passed(demo: Demo, { passed, passedCount }: Reading): string[] {
  const listed = passed.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const stretches = passed.map(([first, last]) => (first === last ? first : `${first}–${last}`));
  const phrase = passedCount === 1 ? demo.words.data.onePassed : demo.words.data.passed;
  return passedCount > 0 ? [fill(phrase, list(demo, stretches, listed >= passedCount))] : [];
}

/** A sentence for each kind of line that has no part in the fit. */
export function leftOut(demo: Demo, reading: Reading): string[] {
  return [...skipped(demo, reading), ...passed(demo, reading)];
}

function findings(demo: Demo, reading: Reading): string[] {
  const { columns, delimiter, header, strays, strayCount } = reading;
  const delimiterNames: Record<string, string> = demo.words.delimiterNames;
  const character = String.fromCodePoint(delimiter);
  const separator = delimiterNames[character] ?? character;
  const convention = ([style, phrase]: [string, string]): string[] => {
    const indices = [...columns.keys()].filter((index) => columns[index][style as keyof Words["conventions"]]);
    const names = indices.slice(0, MOST_NAMES).map((index) => label(demo, columns, index));
    return names.length > 0 ? [fill(phrase, list(demo, names, names.length === indices.length))] : [];
  };
  const cited = strays.map(({ line, text }) => fill(demo.words.data.stray, text, line));
  return [
    fill(demo.words.data.shape, count(reading.rows), count(columns.length), separator),
    header ? fill(demo.words.data.header, header) : demo.words.data.noHeader,
    ...Object.entries(demo.words.conventions).flatMap(convention),
    ...(strayCount > 0
      ? [fill(demo.words.data.strays, count(strayCount), list(demo, cited, cited.length === strayCount))]
      : []),
    ...leftOut(demo, reading),
  ];
}

export function preview(demo: Demo, reading: Reading, { x, y }: Choice): TemplateResult {
  const roles = reading.columns.map((_, index) => (index === y ? "y" : x.includes(index) ? "x" : ""));
  const heading = (role: string, index: number): TemplateResult => {
    const name = label(demo, reading.columns, index);
    return html`<th scope="col" data-role=${role}>${role && role !== name ? html`<i>${role}:</i> ` : undefined}<bdi>${name}</bdi></th>`;
  };
  const cell = (value: number | string, index: number): TemplateResult =>
    html`<td data-role=${typeof value === "number" ? roles[index] : ""}>${value}</td>`;
  const table = html`<table>
    <thead><tr><th scope="col">${demo.words.data.line}</th>${roles.map(heading)}</tr></thead>
    <tbody>${reading.head.map(({ line, cells }) => html`<tr><th scope="row">${line}</th>${cells.map(cell)}</tr>`)}</tbody>
  </table>`;
  return html`<p class="title">${demo.words.data.preview}</p>${scroller(demo.words.data.preview, table, "first-rows")}
    <ul class="findings">${findings(demo, reading).map((text) => html`<li>${text}</li>`)}</ul>`;
}
