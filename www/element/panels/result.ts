// The result, as a program would print it.

import { html, type TemplateResult } from "lit-html";
import { count, digitsAsked, short } from "../../module/format.ts";
import type { RegressionReport } from "../../module/report.ts";
import { digitsFor } from "../../module/sentences.ts";
import { fill } from "../../words/index.ts";
import type { Shown } from "../shown.ts";
import { columnName, scroller } from "./form.ts";

const USUAL_DIGITS = 7;

function rounded({ report }: Shown, value: number): string {
  return short(value, digitsAsked(report.settings) ?? Math.max(digitsFor(report.runs[0]), USUAL_DIGITS));
}

function row(name: string, ...cells: string[]): TemplateResult {
  return html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

export function result(shown: Shown): TemplateResult {
  const { runs, symbols, regression, stableBelow } = shown.report;
  const [{ verdict, steps, theta, loss }] = runs;
  const outcome = [
    row(shown.words.panels.verdict, shown.words.verdictNames[verdict]),
    row(shown.words.panels.steps, count(steps)),
    stableBelow && row(shown.words.panels.limit, `η < ${short(stableBelow)}`),
  ];
  if (regression) return coefficients(shown, regression, outcome);
  const end = [
    ...symbols.map((symbol, index) => row(symbol, rounded(shown, theta[index]))),
    row(shown.words.panels.loss, rounded(shown, loss)),
  ];
  return scroller(shown.words.viewNames.result, html`<table><tbody>${end}${outcome}</tbody></table>`);
}

function coefficients(shown: Shown, regression: RegressionReport, outcome: unknown): TemplateResult {
  const [{ theta, loss }] = shown.report.runs;
  const { columns, exact, leastLoss, rSquared, rows, skipped } = regression;
  const names = [shown.words.panels.intercept, ...columns.map((column) => columnName(shown.words, column))];
  const both = (name: string, ...values: number[]): TemplateResult =>
    row(name, ...values.map((value) => rounded(shown, value)));
  const table = html`<table>
    <thead><tr><th>${shown.words.panels.coefficient}</th><th>${shown.words.panels.descent}</th><th>${shown.words.panels.exact}</th></tr></thead>
    <tbody>
      ${shown.report.symbols.map((symbol, index) => both(`${symbol} · ${names[index]}`, theta[index], exact[index]))}
      ${both(shown.words.panels.loss, loss, leastLoss)}${row("R²", ...rSquared.map((value) => short(value, digitsAsked(shown.report.settings))))}${outcome}
    </tbody>
  </table>`;
  return html`${scroller(shown.words.viewNames.result, table)}
    <p class="note">${fill(shown.words.panels.rows, count(rows), count(skipped))}
      ${regression.isUnderdetermined ? shown.words.panels.underdetermined : ""}</p>`;
}
