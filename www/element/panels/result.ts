// The result, as a program would print it.

import { html, type TemplateResult } from "lit-html";
import { count, short } from "../../module/format.ts";
import type { RegressionReport } from "../../module/report.ts";
import { fill } from "../../words/index.ts";
import type { Demo } from "../demo.ts";
import { columnName, scroller } from "./form.ts";

const DIGITS = 9;

function row(name: string, ...cells: string[]): TemplateResult {
  return html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

export function result(demo: Demo): TemplateResult {
  const { runs, symbols, regression, stableBelow } = demo.report;
  const [{ verdict, steps, theta, loss }] = runs;
  const outcome = [
    row(demo.words.panels.verdict, demo.words.verdictNames[verdict]),
    row(demo.words.panels.steps, count(steps)),
    stableBelow && row(demo.words.panels.limit, `η < ${short(stableBelow)}`),
  ];
  if (regression) return coefficients(demo, regression, outcome);
  const end = [
    ...symbols.map((symbol, index) => row(symbol, String(theta[index]))),
    row(demo.words.panels.loss, String(loss)),
  ];
  return scroller(demo.words.viewNames.result, html`<table><tbody>${end}${outcome}</tbody></table>`);
}

function coefficients(demo: Demo, regression: RegressionReport, outcome: unknown): TemplateResult {
  const [{ theta, loss }] = demo.report.runs;
  const { columns, exact, leastLoss, rSquared, rows, skipped } = regression;
  const names = [demo.words.panels.intercept, ...columns.map((column) => columnName(demo, column))];
  const both = (name: string, ...values: number[]): TemplateResult =>
    row(name, ...values.map((value) => short(value, DIGITS)));
  const table = html`<table>
    <thead><tr><th>${demo.words.panels.coefficient}</th><th>${demo.words.panels.descent}</th><th>${demo.words.panels.exact}</th></tr></thead>
    <tbody>
      ${demo.report.symbols.map((symbol, index) => both(`${symbol} · ${names[index]}`, theta[index], exact[index]))}
      ${both(demo.words.panels.loss, loss, leastLoss)}${row("R²", ...rSquared.map((value) => short(value)))}${outcome}
    </tbody>
  </table>`;
  return html`${scroller(demo.words.viewNames.result, table)}
    <p class="note">${fill(demo.words.panels.rows, count(rows), count(skipped))}
      ${regression.isUnderdetermined ? demo.words.panels.underdetermined : ""}</p>`;
}
