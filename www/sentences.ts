// A run in words.

import type { Stage } from "../build/wasm/descent.js";
import { count, short, vector } from "./format.ts";
import type { Report, RunSummary } from "./report.ts";
import { fill, type Words } from "./words/index.ts";

/** What θ is called as a whole: `θ`, `x` or `(x, y)`. */
export function symbol({ symbols }: Report): string {
  return symbols.length === 1 ? symbols[0] : symbols[0].startsWith("θ") ? "θ" : `(${symbols.join(", ")})`;
}

/** Keeps whatever is in brackets on one line. */
function unbroken(text: string): string {
  return text.replace(/\(.*?\)/g, (brackets) => brackets.replaceAll(" ", "\u00a0"));
}

/** No line should break beside its equals sign. The numbers may, since a phone's line can be too short for them. */
function equation(report: Report, theta: readonly number[]): string {
  return `${unbroken(symbol(report))}\u00a0=\u00a0${vector(theta)}`;
}

function outcome(report: Report, run: RunSummary, words: Words): string {
  if (run.verdict === "diverged" && run.steps === 0) return words.sentences.overflows;
  const steps = fill(run.steps === 1 ? words.sentences.oneStep : words.sentences.steps, count(run.steps));
  return fill(words.verdicts[run.verdict], steps, equation(report, run.theta), short(run.loss));
}

/** How a run ended and why or, before its end, where it stands. The reader's run is number 0. */
export function sentence(stage: Stage, report: Report, index: number, step: number, words: Words): string {
  const run = report.runs[index];
  if (step < run.steps) {
    const { theta, loss, gradient } = stage.pointAt(index, step);
    const phrase = theta.length === 1 ? words.sentences.onACurve : words.sentences.onAMap;
    return fill(phrase, count(step), equation(report, theta), short(loss), vector(gradient, 4));
  }
  const { cause, stableBelow } = report;
  if (index > 0 || !cause) return fill(words.sentences.plain, outcome(report, run, words));
  const hasLimit = cause === "rate-too-high" && stableBelow !== undefined;
  // With enough digits that a rate just past the limit does not read as equal to it.
  const because = fill(
    hasLimit ? words.sentences.pastTheLimit : words.causes[cause],
    short(run.eta, 15),
    short(stableBelow ?? 0),
  );
  return fill(words.sentences.withCause, outcome(report, run, words), because);
}

/** A run's start and rate, and its optimizer where that is not plain descent. */
export function setup(report: Report, run: RunSummary, words: Words): string {
  const text = fill(words.sentences.setup, equation(report, run.start), short(run.eta, 15));
  const isPlain = report.runs.every(({ optimizer }) => optimizer === "gd");
  return isPlain ? text : `${words.optimizerNames[run.optimizer]} · ${text}`;
}

/** What an exported picture says under itself: a paragraph for each run. */
export function caption(stage: Stage, report: Report, step: number, words: Words): string[] {
  if (!report.showsRuns) return [];
  return report.runs.map((run, index) =>
    unbroken(setup(report, run, words) + sentence(stage, report, index, step, words)),
  );
}
