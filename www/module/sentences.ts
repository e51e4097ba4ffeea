// A run in words.

import type { LiveScene } from "../../build/wasm/descent.js";
import { fill, type Words } from "../words/index.ts";
import { count, digitsToTell, short, vector } from "./format.ts";
import type { Report, RunSummary } from "./report.ts";

/** What θ is called as a whole: `θ`, `x` or `(x, y)`. */
export function symbol({ symbols }: Report): string {
  return symbols.length === 1 ? symbols[0] : symbols[0].startsWith("θ") ? "θ" : `(${symbols.join(", ")})`;
}

/** Keeps whatever is in brackets on one line. */
function unbroken(text: string): string {
  return text.replace(/\(.*?\)/g, (brackets) => brackets.replaceAll(" ", "\u00a0"));
}

/** Enough digits to tell a run's start from its end. */
export function digitsFor({ start, theta }: RunSummary): number {
  const moves = start.map((from, index) => Math.abs(theta[index] - from));
  const farthest = moves.indexOf(Math.max(...moves));
  return digitsToTell(start[farthest], theta[farthest]);
}

/** No line should break beside its equals sign. The numbers may, since a phone's line can be too short for them. */
function equation(report: Report, run: RunSummary, theta: readonly number[]): string {
  return `${unbroken(symbol(report))}\u00a0=\u00a0${vector(theta, digitsFor(run))}`;
}

function outcome(report: Report, run: RunSummary, words: Words): string {
  if (run.verdict === "diverged" && run.steps === 0) return words.sentences.overflows;
  const steps = fill(run.steps === 1 ? words.sentences.oneStep : words.sentences.steps, count(run.steps));
  const end = equation(report, run, run.theta);
  if (run.verdict === "step-limit" && run.gap !== undefined && run.steps > 0) {
    return fill(words.sentences.stoppedNear, steps, end, short(100 * run.gap, 2));
  }
  return fill(words.verdicts[run.verdict], steps, end, short(run.loss));
}

/** How a run ended and why or, before its end, where it stands. The reader's run is number 0. */
export function sentence(scene: LiveScene, report: Report, index: number, step: number, words: Words): string {
  const run = report.runs[index];
  if (step < run.steps) {
    const { theta, loss, gradient } = scene.pointAt(index, step);
    const { onACurve, onAMap, onAScaledMap } = words.sentences;
    const phrase = theta.length === 1 ? onACurve : report.settings.scale === "standard" ? onAScaledMap : onAMap;
    return fill(phrase, count(step), equation(report, run, theta), short(loss), vector(gradient, 4));
  }
  const { explanation } = report;
  if (index > 0 || !explanation) return fill(words.sentences.plain, outcome(report, run, words));
  // η gets enough digits that a rate just past the limit does not read as equal to it.
  const because = fill(words.causes[explanation.cause], short(run.eta, 15), short(explanation.figure ?? 0));
  return fill(words.sentences.withCause, outcome(report, run, words), because);
}

/** A run's start and rate, and its optimizer where that is not plain descent. */
export function setup(report: Report, run: RunSummary, words: Words): string {
  const phrase = report.settings.scale === "standard" ? words.sentences.scaledSetup : words.sentences.setup;
  const text = fill(phrase, equation(report, run, run.start), short(run.eta, 15));
  const isPlain = report.runs.every(({ optimizer }) => optimizer === "gd");
  return isPlain ? text : `${words.optimizerNames[run.optimizer]} · ${text}`;
}

/** What an exported picture says under itself: a paragraph for each run. */
export function caption(scene: LiveScene, report: Report, step: number, words: Words): string[] {
  if (!report.showsRuns) return [];
  return report.runs.map((run, index) =>
    unbroken(setup(report, run, words) + sentence(scene, report, index, step, words)),
  );
}
