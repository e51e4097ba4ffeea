// The result, as a program would print it.

import { html, type TemplateResult } from "lit-html";
import type { Demo } from "../element/demo.ts";
import { count, short } from "../format.ts";
import type { RegressionReport } from "../report.ts";
import { panelWords, verdictNames, viewNames } from "../words/panels.ts";
import { columnName, scroller } from "./form.ts";

const DIGITS = 9;

function row(name: string, ...cells: string[]): TemplateResult {
  return html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

export function result(demo: Demo): TemplateResult {
  const { runs, symbols, regression, stableBelow } = demo.report;
  const [{ verdict, steps, theta, loss }] = runs;
  const outcome = [
    row(demo.say(panelWords.verdict), demo.say(verdictNames[verdict])),
    row(demo.say(panelWords.steps), count(steps)),
    stableBelow && row(demo.say(panelWords.limit), `η < ${short(stableBelow)}`),
  ];
  if (regression) return coefficients(demo, regression, outcome);
  const end = [
    ...symbols.map((symbol, index) => row(symbol, String(theta[index]))),
    row(demo.say(panelWords.loss), String(loss)),
  ];
  return scroller(demo.say(viewNames.result), html`<table><tbody>${end}${outcome}</tbody></table>`);
}

function coefficients(demo: Demo, regression: RegressionReport, outcome: unknown): TemplateResult {
  const [{ theta, loss }] = demo.report.runs;
  const { columns, exact, leastLoss, rSquared, rows, skipped } = regression;
  const names = [demo.say(panelWords.intercept), ...columns.map((column) => columnName(demo, column))];
  const both = (name: string, ...values: number[]): TemplateResult =>
    row(name, ...values.map((value) => short(value, DIGITS)));
  const table = html`<table>
    <thead><tr><th>${demo.say(panelWords.coefficient)}</th><th>${demo.say(panelWords.descent)}</th><th>${demo.say(panelWords.exact)}</th></tr></thead>
    <tbody>
      ${demo.report.symbols.map((symbol, index) => both(`${symbol} · ${names[index]}`, theta[index], exact[index]))}
      ${both(demo.say(panelWords.loss), loss, leastLoss)}${row("R²", ...rSquared.map((value) => short(value)))}${outcome}
    </tbody>
  </table>`;
  return html`${scroller(demo.say(viewNames.result), table)}
    <p class="note">${demo.say(panelWords.rows, count(rows), count(skipped))}
      ${regression.isUnderdetermined ? demo.say(panelWords.underdetermined) : ""}</p>`;
}
