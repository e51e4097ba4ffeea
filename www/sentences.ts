// A run in words.

import type { Stage } from "../build/wasm/descent.js";
import { count, short, vector } from "./format.ts";
import type { Report, RunSummary } from "./report.ts";
import { optimizerNames } from "./words/figure.ts";
import { type Lang, say } from "./words/say.ts";
import { causes, sentenceWords, verdicts } from "./words/verdicts.ts";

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

function outcome(report: Report, run: RunSummary, lang: Lang): string {
  if (run.verdict === "diverged" && run.steps === 0) return say(lang, sentenceWords.overflows);
  const steps = say(lang, run.steps === 1 ? sentenceWords.oneStep : sentenceWords.steps, count(run.steps));
  return say(lang, verdicts[run.verdict], steps, equation(report, run.theta), short(run.loss));
}

/** How a run ended and why or, before its end, where it stands. The reader's run is number 0. */
export function sentence(stage: Stage, report: Report, index: number, step: number, lang: Lang): string {
  const run = report.runs[index];
  if (step < run.steps) {
    const { theta, loss, gradient } = stage.pointAt(index, step);
    const phrase = theta.length === 1 ? sentenceWords.onACurve : sentenceWords.onAMap;
    return say(lang, phrase, count(step), equation(report, theta), short(loss), vector(gradient, 4));
  }
  const { cause, stableBelow } = report;
  if (index > 0 || !cause) return say(lang, sentenceWords.plain, outcome(report, run, lang));
  const hasLimit = cause === "rate-too-high" && stableBelow !== undefined;
  // With enough digits that a rate just past the limit does not read as equal to it.
  const because = say(
    lang,
    hasLimit ? sentenceWords.pastTheLimit : causes[cause],
    short(run.eta, 15),
    short(stableBelow ?? 0),
  );
  return say(lang, sentenceWords.withCause, outcome(report, run, lang), because);
}

/** A run's start and rate, and its optimizer where that is not plain descent. */
export function setup(report: Report, run: RunSummary, lang: Lang): string {
  const text = say(lang, sentenceWords.setup, equation(report, run.start), short(run.eta, 15));
  const isPlain = report.runs.every(({ optimizer }) => optimizer === "gd");
  return isPlain ? text : `${say(lang, optimizerNames[run.optimizer])} · ${text}`;
}

/** What an exported picture says under itself: a paragraph for each run. */
export function caption(stage: Stage, report: Report, step: number, lang: Lang): string[] {
  if (!report.showsRuns) return [];
  return report.runs.map((run, index) =>
    unbroken(setup(report, run, lang) + sentence(stage, report, index, step, lang)),
  );
}
