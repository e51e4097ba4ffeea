// The table of compared runs, and the table of what random restarts found.

import { html, type TemplateResult } from "lit-html";
import type { RestartsReport } from "../../../build/wasm/descent.js";
import { count, short, vector } from "../../module/format.ts";
import type { RunSummary } from "../../module/report.ts";
import { digitsFor, symbol } from "../../module/sentences.ts";
import type { Minimum } from "../../module/types.ts";
import { fill } from "../../words/index.ts";
import type { Demo } from "../demo.ts";
import { setPins } from "../scene/pins.ts";
import { scroller } from "./form.ts";

export { default as styles } from "./panels.css";

const MOST_MINIMA = 6;

export function template(demo: Demo): unknown {
  const { runs, restarts } = demo.report;
  return [runs.length > 1 ? compared(demo) : undefined, restarts && found(demo, restarts)];
}

/** A dot in a run's colour. The reader's run is number 0. */
function swatch(run: number): TemplateResult {
  return html`<span class="swatch" .style=${`background:var(--${run ? `compare-${run}` : "path"})`}></span>`;
}

/** In a race, each run's place among those that succeeded, from 1. Equal runs share a place. */
function placesOf(runs: RunSummary[]): (number | undefined)[] {
  const finishers = runs.filter(({ verdict }) => verdict === "converged" || verdict === "reached");
  return runs.map((run) =>
    finishers.includes(run) ? 1 + finishers.filter(({ steps }) => steps < run.steps).length : undefined,
  );
}

function outcome({ words }: Demo, run: RunSummary, place?: number): unknown {
  const verdict = words.verdictNames[run.verdict];
  if (!place) return verdict;
  return place === 1 ? html`<b>${fill(words.panels.winner, verdict)}</b>` : fill(words.panels.place, verdict, place);
}

function compared(demo: Demo): TemplateResult {
  const { report } = demo;
  const varies = (read: (run: RunSummary) => unknown): boolean => new Set(report.runs.map(read).map(String)).size > 1;
  const [byOptimizer, byStart] = [varies((run) => run.optimizer), varies((run) => run.start)];
  const unpin = (index: number): void =>
    setPins(
      demo,
      report.settings.compare.filter((_, pin) => pin + 1 !== index),
    );
  const places = byOptimizer && !byStart ? placesOf(report.runs) : [];
  const row = (run: RunSummary, index: number): TemplateResult => {
    const { theta, loss } = demo.model.scene.pointAt(index, demo.step);
    const name = [
      byOptimizer && demo.words.optimizerNames[run.optimizer],
      `η = ${short(run.eta, 15)}`,
      byStart && `${demo.words.element.start} ${vector(run.start, 3)}`,
    ];
    const remove = html`<button aria-label=${demo.words.panels.unpin} @click=${() => unpin(index)}>✕</button>`;
    return html`<tr>
      <th scope="row">${swatch(index)}${name.filter(Boolean).join(" · ")}</th>
      <td class="words">${demo.step < run.steps ? "…" : outcome(demo, run, places[index])}</td>
      <td>${count(Math.min(demo.step, run.steps))}</td><td class=${theta.length > 1 ? "vector" : ""}>${vector(theta, digitsFor(run))}</td><td>${short(loss)}</td>
      <td>${index > 0 && demo.has("compare") ? remove : undefined}</td>
    </tr>`;
  };
  const table = html`<table>
    <thead><tr><th>${demo.words.panels.run}</th><th class="words">${demo.words.panels.verdict}</th>
      <th>${demo.words.panels.steps}</th><th>${symbol(report)}</th><th>${demo.words.panels.loss}</th><td></td></tr></thead>
    <tbody>${report.runs.map(row)}</tbody>
  </table>`;
  return scroller(demo.words.panels.runs, table, "runs compared");
}

function found(demo: Demo, { minima, hues: colours, successes }: RestartsReport): TemplateResult {
  const starts = demo.report.settings.restarts;
  // The swatches match the landscape's dots. A basin map colours its minima differently, so it gets none.
  const hues = demo.report.views.includes("landscape") ? colours : undefined;
  const ranked = minima.toSorted((a, b) => a.loss - b.loss);
  const startsOf = (some: Minimum[]): number => Math.round(starts * some.reduce((sum, { share }) => sum + share, 0));
  const row = (name: unknown, loss: string, reached: number, isBest = false): unknown =>
    reached > 0
      ? html`<tr aria-current=${isBest}><th scope="row">${name}${isBest ? ` ★ ${demo.words.panels.lowest}` : ""}</th><td>${loss}</td><td>${reached}</td></tr>`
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
  const [title, rest] = [fill(demo.words.panels.minima, starts), ranked.slice(MOST_MINIMA)];
  const table = html`<table>
    <thead><tr><th>${title}</th><th>${demo.words.panels.loss}</th><th>${demo.words.panels.starts}</th></tr></thead>
    <tbody>
      ${ranked.slice(0, MOST_MINIMA).map(listed)}
      ${row(fill(demo.words.panels.others, rest.length), "", startsOf(rest))}
      ${row(demo.words.verdictNames.reached, "", successes - startsOf(ranked))}
      ${row(demo.words.panels.noMinimum, "", starts - successes)}
    </tbody>
  </table>`;
  return scroller(title, table, "runs");
}
