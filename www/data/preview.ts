// The first rows of a table as they were understood, with a list of what was done to it.

import { html, type TemplateResult } from "lit-html";
import { scroller } from "../element/panels/form.ts";
import type { Shown } from "../element/shown.ts";
import { type Choice, label } from "./columns.ts";
import type { TableInfo } from "./info.ts";
import { findings } from "./remarks.ts";

/** A table that `isWaiting` has not been fitted yet, and its decimal mark may still be in question. */
export function preview(shown: Shown, info: TableInfo, choice: Choice, isWaiting: boolean): TemplateResult {
  const { words } = shown;
  const roles = info.columns.map((_, index) => (index === choice.y ? "y" : choice.x.includes(index) ? "x" : ""));
  const heading = (role: string, index: number): TemplateResult => {
    const name = label(shown, info.columns, index);
    return html`<th scope="col" data-role=${role}>${role && role !== name ? html`<i>${role}:</i> ` : undefined}<bdi>${name}</bdi></th>`;
  };
  const cell = ({ text, value }: { text: string; value: number }, index: number): TemplateResult => {
    const { kind, dependsOnDecimal } = info.columns[index];
    if (Number.isNaN(value)) return html`<td>${text}</td>`;
    const isAsWritten = kind === "date" || kind === "two-words" || (isWaiting && dependsOnDecimal);
    return html`<td data-role=${roles[index]}>${isAsWritten ? text : value}</td>`;
  };
  const table = html`<table>
    <thead><tr><th scope="col">${words.data.line}</th>${roles.map(heading)}</tr></thead>
    <tbody>${info.head.map(({ line, cells }) => html`<tr><th scope="row">${line}</th>${cells.map(cell)}</tr>`)}</tbody>
  </table>`;
  return html`<p class="title">${words.data.preview}</p>${scroller(words.data.preview, table, "first-rows")}
    <ul class="findings">${findings(shown, info, choice).map((text) => html`<li>${text}</li>`)}</ul>`;
}
