// The table of compared runs, and the table of what random restarts found.

import { html, type TemplateResult } from "lit-html";
import type { RestartsReport } from "../../../build/wasm/descent.js";
import { count, short, vector } from "../../module/format.ts";
import type { RunSummary } from "../../module/report.ts";
import { digitsFor, symbol } from "../../module/sentences.ts";
import type { Minimum } from "../../module/types.ts";
import { fill } from "../../words/index.ts";
import type { Send } from "../scene/actions.ts";
import { unpin } from "../scene/pins.ts";
import { type Channel, has, type Shown } from "../shown.ts";
import { scroller } from "./form.ts";

const MOST_MINIMA = 6;

export function runTables(shown: Shown, { send }: Channel): unknown {
  const { runs, restarts } = shown.report;
  return [runs.length > 1 ? compared(shown, send) : undefined, restarts && found(shown, restarts)];
}

/** A dot in one of the runs' colours. The reader's is number 0. */
function swatch(colour: number): TemplateResult {
  return html`<span class="swatch" .style=${`background:var(--${colour ? `compare-${colour}` : "path"})`}></span>`;
}

/** In a race, each run's place among those that succeeded, from 1. Equal runs share a place. */
function placesOf(runs: RunSummary[]): (number | undefined)[] {
  const finishers = runs.filter(({ verdict }) => verdict === "converged" || verdict === "reached");
  return runs.map((run) =>
    finishers.includes(run) ? 1 + finishers.filter(({ steps }) => steps < run.steps).length : undefined,
  );
}

function outcome({ words }: Shown, run: RunSummary, place?: number): unknown {
  const verdict = words.verdictNames[run.verdict];
  if (!place) return verdict;
  return place === 1 ? html`<b>${fill(words.panels.winner, verdict)}</b>` : fill(words.panels.place, verdict, place);
}

function compared(shown: Shown, send: Send): TemplateResult {
  const { report } = shown;
  const varies = (read: (run: RunSummary) => unknown): boolean => new Set(report.runs.map(read).map(String)).size > 1;
  const [byOptimizer, byStart] = [varies((run) => run.optimizer), varies((run) => run.start)];
  const places = byOptimizer && !byStart ? placesOf(report.runs) : [];
  const names = shown.core.names();
  const row = (run: RunSummary, index: number): TemplateResult => {
    const { theta, loss } = shown.core.pointAt(index, shown.step);
    const remove = html`<button aria-label=${shown.words.panels.unpin} @click=${() => send(unpin(index))}>✕</button>`;
    return html`<tr>
      <th scope="row">${swatch(run.colour)}${names[index] || `η = ${short(run.eta, 15)}`}</th>
      <td class="words">${shown.step < run.steps ? "…" : outcome(shown, run, places[index])}</td>
      <td data-name=${shown.words.panels.steps}>${count(Math.min(shown.step, run.steps))}</td>
      <td data-name="${symbol(report)} =" class=${theta.length > 1 ? "vector" : ""}>${vector(theta, digitsFor(run))}</td><td data-name="J =">${short(loss)}</td>
      <td>${index > 0 && has(shown.report, "compare") ? remove : undefined}</td>
    </tr>`;
  };
  const table = html`<table>
    <thead><tr><th>${shown.words.panels.run}</th><th class="words">${shown.words.panels.verdict}</th>
      <th>${shown.words.panels.steps}</th><th>${symbol(report)}</th><th>${shown.words.panels.loss}</th><td></td></tr></thead>
    <tbody>${report.runs.map(row)}</tbody>
  </table>`;
  return scroller(shown.words.panels.runs, table, "runs compared");
}

function found(shown: Shown, { minima, hues: colours, successes }: RestartsReport): TemplateResult {
  const starts = shown.report.settings.restarts;
  // The swatches match the landscape's dots. A basin map colours its minima differently, so it gets none.
  const hues = shown.report.views.includes("landscape") ? colours : undefined;
  const ranked = minima.toSorted((a, b) => a.loss - b.loss);
  const startsOf = (some: Minimum[]): number => Math.round(starts * some.reduce((sum, { share }) => sum + share, 0));
  const row = (name: unknown, loss: string, reached: number, isBest = false): unknown =>
    reached > 0
      ? html`<tr aria-current=${isBest}><th scope="row">${name}${isBest ? ` ★\u00a0${shown.words.panels.lowest}` : ""}</th><td>${loss}</td><td>${reached}</td></tr>`
      : undefined;
  // Rounding alone must not make one of several equal minima the best.
  const level = (loss: number): number => Math.round(loss * 1e9) / 1e9;
  const listed = (minimum: Minimum): unknown =>
    row(
      [hues && swatch(hues[minima.indexOf(minimum)]), vector(minimum.theta.map(level))],
      short(level(minimum.loss)),
      startsOf([minimum]),
      level(minimum.loss) === level(ranked[0].loss),
    );
  const [title, rest] = [fill(shown.words.panels.minima, starts), ranked.slice(MOST_MINIMA)];
  const table = html`<table>
    <thead><tr><th>${title}</th><th>${shown.words.panels.loss}</th><th>${shown.words.panels.starts}</th></tr></thead>
    <tbody>
      ${ranked.slice(0, MOST_MINIMA).map(listed)}
      ${row(fill(shown.words.panels.others, rest.length), "", startsOf(rest))}
      ${row(shown.words.verdictNames.reached, "", successes - startsOf(ranked))}
      ${row(shown.words.panels.noMinimum, "", starts - successes)}
    </tbody>
  </table>`;
  return scroller(title, table, "runs");
}
